"""Language models.

- `backend` is the interface that `claude`, `ollama`, `openai` and `function_backend` implement. `http_api` makes the
  calls of those that have a server.
- `chain` tries the chosen backends in order, and `health` checks which of them are available.
- `tutor` asks a session's questions. `session_context` and `templates` build the prompt, and `replies` reads the reply.
"""
