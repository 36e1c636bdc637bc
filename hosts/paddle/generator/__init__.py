"""Writes the kernels of the Paddle plug-in, from opmint's YAML and ../kernels.yaml."""
