"""A module for each benchmark peer, and one each for opmint and the copy.

Its `peer_calls(operands, threads)` gives the ways in which that library can make a call.
"""
