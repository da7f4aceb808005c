// `spyglass lsp`. It knows the library, the files under the editor's folder, and those that are
// open.
#include <fmt/core.h>
#include <unistd.h>

#include <map>

#include "probes/support/descriptor.h"
#include "probes/support/exit_status.h"
#include "runtime/cli/analysis/checker.h"
#include "runtime/cli/editors/cursor.h"
#include "runtime/cli/editors/editor_commands.h"
#include "runtime/cli/editors/locations.h"
#include "runtime/cli/editors/wire.h"

namespace spyglass {
namespace {

json::Text languageCapabilities() {
    constexpr int kWholeText = 1;
    json::Members members{{"textDocumentSync", kWholeText},
                          {"completionProvider", json::object({})}};
    for (const char* each : {"hover", "definition", "implementation", "references",
                             "documentSymbol", "workspaceSymbol"}) {
        members.emplace_back(fmt::format("{}Provider", each), true);
    }
    return json::object({{"capabilities", json::object(members)},
                         {"serverInfo", json::object({{"name", "spyglass"}})}});
}

class LanguageServer {
public:
    /// Diagnostics wait until the editor has no more to say, so fast typing is not checked key by
    /// key.
    int run() {
        while (wire_.receive()) {
            while (const std::optional<editors::Message> message = wire_.take()) {
                if (message->text("/method") == "exit") return isShutDown_ ? 0 : kExitFailure;
                serve(*message);
            }
            if (!io::isReady(STDIN_FILENO, POLLIN)) publishDiagnostics();
        }
        return isShutDown_ ? 0 : kExitFailure;
    }

private:
    // The protocol's numbers.
    static constexpr int kParseError = -32700;
    static constexpr int kMethodNotFound = -32601;
    static constexpr int kInternalError = -32603;

    void serve(const editors::Message& message) {
        const std::string method = message.text("/method");
        const json::Text id = message.part("/id");
        if (!message.isJson()) return refuse(id, kParseError, "that is not JSON");
        try {
            if (id.bytes == "null" || method.empty()) return hear(method, message);
            const json::Text result = answer(method, message);
            if (result.bytes.empty()) return refuse(id, kMethodNotFound, "there is no " + method);
            send({{"id", id}, {"result", result}});
        } catch (const std::runtime_error& error) {
            if (id.bytes != "null") return refuse(id, kInternalError, error.what());
            warn(error.what());
        }
    }

    void hear(const std::string& method, const editors::Message& message) {
        const std::string uri = message.text("/params/textDocument/uri");
        if (method == "textDocument/didOpen") {
            open_[uri] =
                index_.put(editors::pathOfUri(uri), message.text("/params/textDocument/text"));
        } else if (method == "textDocument/didChange") {
            const std::size_t last = message.count("/params/contentChanges") - 1;
            open_[uri] =
                index_.put(editors::pathOfUri(uri),
                           message.text(fmt::format("/params/contentChanges/{}/text", last)));
        } else if (method == "textDocument/didClose") {
            open_.erase(uri);
            publish(uri, {});
            readAgain(uri);
        } else if (method == "workspace/didChangeWatchedFiles") {
            for (std::size_t index = 0; index < message.count("/params/changes"); ++index) {
                readAgain(message.text(fmt::format("/params/changes/{}/uri", index)));
            }
        } else {
            return;
        }
        isLinked_ = arePublished_ = false;
    }

    void readAgain(const std::string& uri) {
        if (open_.contains(uri)) return;
        const std::string path = editors::pathOfUri(uri);
        index_.forget(index_.put(path, ""));
        isLinked_ = false;
        if (isFile(path)) index_.read(path);
    }

    /// No text at all, if there is no such method.
    json::Text answer(const std::string& method, const editors::Message& message) {
        using editors::Cursor;
        using Question = json::Text (Cursor::*)() const;
        static const std::map<std::string, Question> kQuestions{
            {"textDocument/completion", &Cursor::completions},
            {"textDocument/hover", &Cursor::hover},
            {"textDocument/definition", &Cursor::definitions},
            {"textDocument/implementation", &Cursor::implementors},
            {"textDocument/references", &Cursor::references}};

        if (method == "initialize") return initialize(message);
        if (method == "shutdown") {
            isShutDown_ = true;
            return nullptr;
        }
        if (method == "workspace/symbol")
            return editors::symbolsMatching(linked(), message.text("/params/query"));
        const auto question = kQuestions.find(method);
        if (question == kQuestions.end() && method != "textDocument/documentSymbol") return {};
        const auto known = open_.find(message.text("/params/textDocument/uri"));
        if (known == open_.end() || !linked().files().contains(known->second)) return nullptr;
        const analysis::IndexedFile& file = linked().files().at(known->second);
        if (question == kQuestions.end()) return editors::outlineOf(file);
        const Cursor cursor(
            index_, file,
            editors::positionOf(*file.source, message.number("/params/position/line"),
                                message.number("/params/position/character")));
        return (cursor.*question->second)();
    }

    json::Text initialize(const editors::Message& message) {
        std::set<std::string> roots{message.text("/params/rootUri")};
        for (std::size_t index = 0; index < message.count("/params/workspaceFolders"); ++index) {
            roots.insert(message.text(fmt::format("/params/workspaceFolders/{}/uri", index)));
        }
        for (const std::string& each : roots) {
            try {
                if (isFolder(editors::pathOfUri(each))) index_.read(editors::pathOfUri(each));
            } catch (const UnreadableSource& error) {
                warn(error.what());
            }
        }
        return languageCapabilities();
    }

    const analysis::SourceIndex& linked() {
        if (!std::exchange(isLinked_, true)) index_.link();
        return index_;
    }

    void publishDiagnostics() {
        if (std::exchange(arePublished_, true)) return;
        analysis::Checker checker(linked());
        for (const auto& [uri, key] : open_) {
            const auto file = index_.files().find(key);
            if (file == index_.files().end()) continue;
            std::vector<json::Text> diagnostics;
            for (const analysis::Finding& each : checker.check(file->second)) {
                diagnostics.push_back(json::object(
                    {{"range", editors::rangeOf(*file->second.source, each.position)},
                     {"severity", each.severity == analysis::Finding::Severity::Error ? 1 : 2},
                     {"source", "spyglass"},
                     {"message", each.message}}));
            }
            publish(uri, diagnostics);
        }
    }

    static void publish(const std::string& uri, const std::vector<json::Text>& diagnostics) {
        send({{"method", "textDocument/publishDiagnostics"},
              {"params", json::object({{"uri", uri}, {"diagnostics", json::list(diagnostics)}})}});
    }

    static void warn(std::string_view text) {
        send({{"method", "window/showMessage"},
              {"params", json::object({{"type", 2}, {"message", text}})}});
    }

    static void refuse(const json::Text& id, int code, std::string_view why) {
        send({{"id", id}, {"error", json::object({{"code", code}, {"message", why}})}});
    }

    static void send(json::Members members) {
        members.emplace_back("jsonrpc", "2.0");
        editors::Wire::send(json::object(members).bytes);
    }

    editors::Wire wire_;
    analysis::SourceIndex index_;
    std::map<std::string, std::string> open_;  ///< The key of each file, by its URI.
    bool isLinked_ = false;
    bool arePublished_ = true;
    bool isShutDown_ = false;
};

}  // namespace

int lspCommand() {
    return LanguageServer().run();
}

}  // namespace spyglass
