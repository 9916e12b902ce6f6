"""Language models, over the OpenAI-compatible API that Ollama and llama.cpp serve."""
