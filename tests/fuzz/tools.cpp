// The readers of the commands and the modules.
#include <stdexcept>

#include "compiler/readers/bundle.h"
#include "runtime/cli/analysis/checker.h"
#include "runtime/cli/editors/cursor.h"
#include "runtime/cli/editors/locations.h"
#include "runtime/cli/editors/wire.h"
#include "runtime/modules/sql/placeholders.h"
#include "tests/fuzz/targets.h"

namespace spyglass::fuzz {
namespace {

void readBundle(std::string_view bytes) try {
    const Bundle bundle("/bundled", bytes);
    for (const std::string& name : bundle.namesIn("/bundled")) {
        const Bundle::Entry* entry = bundle.find("/bundled/" + name);
        require(entry == nullptr || entry->data.size() <= bytes.size(), "an entry is too large");
    }
} catch (const std::runtime_error& error) {
    require(std::string_view(error.what()).ends_with("is damaged"), error.what());
}

void readStatement(std::string_view bytes) {
    const auto [text, count] = modules::sql::numberPlaceholders(bytes);
    require(bytes.find('?') != std::string_view::npos || (count == 0 && text == bytes),
            "a statement with no placeholder has changed");
}

void readMessages(std::string_view bytes) try {
    editors::Wire wire;
    wire.add(bytes);
    while (const std::optional<editors::Message> message = wire.take()) {
        editors::pathOfUri(message->text("/params/uri"));
        require(editors::Message(message->part("/params").bytes).isJson(), "a part is not JSON");
        require(message->entries("/params").size() >= message->count("/params"),
                "entries are lost");
    }
} catch (const std::runtime_error& error) {
    require(std::string_view(error.what()).starts_with("a message must"), error.what());
}

}  // namespace

/// The first byte picks the reader.
void tools(std::string_view bytes) {
    if (bytes.starts_with('b')) readBundle(bytes.substr(1));
    if (bytes.starts_with('s')) readStatement(bytes.substr(1));
    if (bytes.starts_with('w')) readMessages(bytes.substr(1));
}

/// As `check` and `lsp` do. A source that loads others would have them read from the disk.
void editor(std::string_view bytes) {
    if (bytes.find("load:") != std::string_view::npos) return;
    static analysis::SourceIndex index;
    const std::string key = index.put("/fuzz.st", bytes);
    index.link();
    const analysis::IndexedFile& file = index.files().at(key);
    for (const analysis::Finding& each : analysis::Checker(index).check(file)) {
        editors::rangeOf(*file.source, each.position);
    }
    const auto hash = static_cast<std::int64_t>(std::hash<std::string_view>{}(bytes) >> 1);
    const editors::Cursor cursor(index, file,
                                 editors::positionOf(*file.source, hash % 8, hash / 8 % 40));
    for (const json::Text& each :
         {editors::outlineOf(file), cursor.hover(), cursor.definitions(), cursor.completions()}) {
        require(editors::Message(each.bytes).isJson(), "an answer is not JSON: " + each.bytes);
    }
    index.forget(key);
}

}  // namespace spyglass::fuzz
