class Codec:
    def encode(self, strs: list[str]) -> str:
        return "\x1f".join(strs)

    def decode(self, s: str) -> list[str]:
        return s.split("\x1f")
