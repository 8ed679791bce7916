class Codec:
    def encode(self, strs: list[str]) -> str:
        return chr(257).join(strs)

    def decode(self, s: str) -> list[str]:
        return s.split(chr(257))
