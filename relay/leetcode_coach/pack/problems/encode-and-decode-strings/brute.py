class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(" ".join(str(ord(char)) for char in text) + "," for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        while s:
            codes, *rest = s.split(",")
            strs.append("".join(chr(int(code)) for code in codes.split()))
            s = ",".join(piece for piece in rest)
        return strs
