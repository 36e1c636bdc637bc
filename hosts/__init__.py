"""The frameworks that run on opmint. Each folder is installed as a subpackage of `opmint`."""
