// The interactive shell: reads entries from the terminal, and a subclass has some VM run them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/cli/shell/command_history.h"
#include "runtime/cli/shell/entry.h"
#include "runtime/cli/shell/line_editor.h"
#include "runtime/session/session.h"
#include "vm/scheduler/output.h"

namespace spyglass {

class Shell : private EditorClient, public OutputListener {
public:
    Shell();

    /// Returns when the user leaves, or the VM exits.
    Outcome run(std::string_view greeting, std::string_view prompt);

protected:
    struct Reply {
        Outcome outcome;
        std::string text;
        Nanoseconds taken{};
    };

    /// The text is the printString of the value.
    virtual Reply evaluate(std::string_view code) = 0;
    virtual Reply document(const std::string& topic) = 0;

    /// The prefix, and then the words, a line each.
    virtual Reply completionsFor(std::string_view line) = 0;
    virtual Outcome load(const std::string& path) = 0;

    /// Finishes when there is something to read.
    virtual Outcome awaitInput(int descriptor) = 0;

    /// Whatever reaches the terminal, through this or not, must be shown to the OutputListener.
    virtual void write(Stream stream, std::string_view text) = 0;

    void beforeOutput() override;
    void afterOutput(std::string_view bytes) override;

private:
    std::vector<Entry> readEntries(std::string_view prompt);
    Outcome perform(const Entry& entry);
    Outcome show(std::string_view code);
    Outcome time(std::string_view code);
    Outcome profile(std::string_view code);
    Outcome showValue(const Reply& reply);
    Outcome showText(const Reply& reply);
    Outcome say(std::string_view text);
    Outcome complain(std::string_view text);
    void startLine();

    Wait waitUntilReadable(int descriptor) override;
    Completions complete(std::string_view lineBeforeCursor) override;

    CommandHistory history_;
    LineEditor editor_;
    bool isInsideLine_ = false;  ///< The last output did not end its line.
    std::optional<Outcome> ending_;
};

/// Runs the shell on this program's own VM.
Outcome runLocalShell(Session& session);

}  // namespace spyglass
