// The interactive shell: reads entries from the terminal, and does them in a session.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/cli/shell/command_history.h"
#include "runtime/cli/shell/entry.h"
#include "runtime/cli/shell/line_editor.h"
#include "runtime/session.h"
#include "vm/output.h"

namespace spyglass {

class Shell final : private EditorClient, private OutputListener {
public:
    explicit Shell(Session& session);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell() override;

    /// Returns when the user leaves, or guest code exits.
    Outcome run();

private:
    std::vector<Entry> readEntries();
    Outcome perform(const Entry& entry);
    Outcome evaluate(const SourceUnit& script);
    Outcome time(const SourceUnit& script);
    Outcome profile(std::string_view code);
    Outcome document(const std::string& topic);
    Outcome showAnswerOf(Outcome outcome);
    Outcome say(std::string_view text);
    Outcome complain(std::string_view text);
    void startLine();

    Wait waitUntilReadable(int descriptor) override;
    Completions complete(std::string_view lineBeforeCursor) override;
    void beforeOutput() override;
    void afterOutput(std::string_view bytes) override;

    Session& session_;
    Output& output_;
    CommandHistory history_;
    LineEditor editor_;
    bool isInsideLine_ = false;  ///< The last output did not end its line.
    std::optional<Outcome> ending_;
};

}  // namespace spyglass
