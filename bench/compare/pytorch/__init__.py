"""opmint.torch and opmint.define beside plain PyTorch, and what real models need of a device."""
