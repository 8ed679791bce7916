class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(text.replace("/", "//") + "/;" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        piece = ""
        chars = iter(s)
        for char in chars:
            if char != "/":
                piece += char
            elif next(chars) == "/":
                piece += "/"
            else:
                strs.append(piece)
                piece = ""
        return strs
