"""Ways in which files are saved differently, and ways in which they are damaged."""

from hypothesis import strategies as st

AS_PEOPLE_SAVE = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "ansi": lambda text: text.encode("cp1252", "replace"),
    "padded": lambda text: f"\n\n{text}  \n\n".encode(),
}

ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 2, 7, 99, 10**30, 0.5, float("nan"), "", "red", "<b>", "\x1b", [], [[]], {}]
)


def with_keys(data, change):
    if isinstance(data, dict):
        return {change(key): with_keys(value, change) for key, value in data.items()}
    return [with_keys(each, change) for each in data] if isinstance(data, list) else data


def damage(data, draw):
    """Replace, remove or misspell one thing, somewhere."""
    holder = data
    while True:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        inner = holder[key]
        if not (isinstance(inner, dict | list) and inner and draw(st.integers(0, 9))):
            break
        holder = inner
    match draw(st.sampled_from(["replace", "replace", "remove", "misspell"])):
        case "replace":
            holder[key] = draw(ODD_VALUES)
        case "misspell" if isinstance(holder, dict):
            holder[key + "x"] = holder.pop(key)
        case _:
            del holder[key]
