"""leetcode-coach: the rules, the engine, the judge and the relay, each in a folder here.

The modules beside those folders are the public library, which docs/library.md describes. Each only re-exports names
from a folder, and nothing inside the project imports one.
"""
