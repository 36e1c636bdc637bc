"""Times a whole language model in opmint-llm, `transformers` and llama.cpp."""
