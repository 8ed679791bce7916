"""Language models.

- The backends: `backend` is their interface; `claude`, `ollama`, `openai` and `plugged` meet it; `wire` is their HTTP.
- `chain` tries them in order, and `health` finds which are there.
- What a session asks: `tutor`, with `briefing` and `templates` for the prompt, and `replies` for the answer.
"""
