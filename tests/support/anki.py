"""The real Anki core, and a stand-in for the AnkiConnect add-on in front of it. The add-on needs Anki's window."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from anki.collection import Collection, ImportAnkiPackageRequest
from anki.importing import AnkiPackageImporter
from anki.lang import set_lang


class Anki:
    def __init__(self, folder):
        set_lang("en")  # as Anki's window does, and the add-on's importer needs
        self.collection = Collection(str(folder / "collection.anki2"))
        self.key = None
        self.unsupported = ()
        self.actions = []
        self.refuse = lambda action, params: False
        self.hang_up_after = None
        """An action that is done, and whose answer is then lost."""
        self.raw_reply = None
        self._server = HTTPServer(("127.0.0.1", 0), _handler(self))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()
        self.collection.close()

    def import_file(self, path):
        self.collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(path)))

    def notes(self, query=""):
        return [self.collection.get_note(each) for each in self.collection.find_notes(query)]

    def answer(self, request):
        action, params = request["action"], request.get("params", {})
        self.actions.append(action)
        try:
            if request.get("key") != self.key:
                raise ValueError("valid api key must be provided")
            if action in self.unsupported:
                raise ValueError("unsupported action")
            if self.refuse(action, params):
                raise ValueError("collection is not available")
            result = getattr(self, f"_{action}")(**params)
        except ValueError as error:
            return {"result": None, "error": str(error)}
        return {"result": result, "error": None} if request.get("version", 4) > 4 else result

    def _modelNames(self):
        return [each.name for each in self.collection.models.all_names_and_ids()]

    def _createModel(self, modelName, inOrderFields, cardTemplates, css):
        if modelName in self._modelNames():
            raise ValueError("Model name already exists")
        models = self.collection.models
        model = models.new(modelName) | {"css": css}
        for name in inOrderFields:
            models.add_field(model, models.new_field(name))
        for each in cardTemplates:
            models.add_template(
                model, models.new_template(each["Name"]) | {"qfmt": each["Front"], "afmt": each["Back"]}
            )
        return {"id": models.add(model).id}

    def _createDeck(self, deck):
        return self.collection.decks.id(deck)

    def _findNotes(self, query):
        return list(self.collection.find_notes(query))

    def _notesInfo(self, notes):
        return [
            {"noteId": note.id, "mod": note.mod, "fields": {name: {"value": value} for name, value in note.items()}}
            for note in map(self.collection.get_note, notes)
        ]

    def _addNote(self, note):
        new = self.collection.new_note(self.collection.models.by_name(note["modelName"]))
        for name, value in note["fields"].items():
            new[name] = value
        new.tags = note["tags"]
        if new.fields_check():
            raise ValueError("cannot create note because it is a duplicate")
        self.collection.add_note(new, self.collection.decks.id_for_name(note["deckName"]))
        return new.id

    def _getMediaDirPath(self):
        return self.collection.media.dir()

    def _storeMediaFile(self, filename, data):
        self._deleteMediaFile(filename)
        return self.collection.media.write_data(filename, base64.b64decode(data))

    def _deleteMediaFile(self, filename):
        self.collection.media.trash_files([filename])

    def _importPackage(self, path):
        AnkiPackageImporter(self.collection, path).run()
        return True

    def _deleteNotes(self, notes):
        self.collection.remove_notes(notes)

    def _updateNoteFields(self, note):
        old = self.collection.get_note(note["id"])
        for name, value in note["fields"].items():
            old[name] = value
        self.collection.update_note(old)


def _handler(anki):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            body = anki.raw_reply or json.dumps(anki.answer(request)).encode()
            if request["action"] != anki.hang_up_after:
                self.send_response(200)
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *args):
            pass

    return Handler
