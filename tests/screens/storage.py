"""What a browser keeps, as store.js keeps it, for a visitor who has no real one."""

from base64 import b64encode
from copy import deepcopy

from rulesengine.files.saves import write_save


class Storage:
    def __init__(self):
        self.texts = {}  # by slot
        self.games = {}  # the records of each, by id, the latest last

    def copy(self, new_tab=False):
        twin = deepcopy(self)
        if new_tab:
            twin.texts.pop("place", None)
        return twin

    def messages(self):
        for slot, text in self.texts.items():
            yield {"action": "kept", "slot": slot, "text": text}
        for id_, records in reversed(self.games.items()):
            slot, summary = records[-1]["slot"], records[-1].get("summary")
            listed = {"action": "kept", "slot": slot, "id": id_, "summary": summary}
            yield listed if summary else self.fetched(slot, id_)

    def fetched(self, slot, id_):
        records, lines = self.games.get(id_, []), []
        for record in records:
            lines[record["from"] :] = record["lines"]
        text = write_save(records[0]["head"], records[-1]["cursor"], lines) if records else ""
        file = b64encode(text.encode()).decode()
        return {"action": "kept", "slot": slot, "id": id_, "records": len(records), "file": file}

    def keep(self, record):
        self.games.pop(record.get("forget"), None)
        if "text" in record:
            self.texts[record["slot"]] = record["text"]
        elif "id" in record and "lines" not in record:
            *earlier, last = self.games.pop(record["id"])
            self.games[record["id"]] = [*earlier, last | {"summary": record["summary"]}]
        elif "id" in record:
            earlier = self.games.pop(record["id"], [])
            assert len(earlier) == record["number"]
            self.games[record["id"]] = [*earlier, record]
