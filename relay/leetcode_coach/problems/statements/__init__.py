"""The text of a statement: reading HTML or pasted text, and writing it as Markdown or plain text."""
