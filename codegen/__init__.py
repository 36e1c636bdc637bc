"""The opmint generator: read -> check -> lower -> emit, over model/ and formula/."""
