"""The opmint generator: load -> check -> lower -> render."""
