kl2:
  probe: [float32]
