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
    /// The role is what the library's ShellSession is told: shell, attach, script, test or pid.
    explicit Shell(std::string role);

    /// Returns when the user leaves, or the VM exits.
    Outcome run(std::string_view greeting, std::string_view prompt);

    /// Gives the debugger a command, and then those that are typed at its prompt. It returns when
    /// the debugger is done, or when the caller is to let the program run.
    Outcome debug(std::string command);

protected:
    struct Reply {
        Outcome outcome;
        std::string text;
        Nanoseconds taken{};
        bool hasStopped = false;  ///< There is no value yet, since a process is in the debugger.
    };

    /// The text shows the value.
    virtual Reply evaluate(std::string_view code) = 0;

    /// Has the library's AttachedShell do a task.
    virtual Reply perform(LibraryName task, std::string_view argument) = 0;

    virtual Outcome load(const std::string& path) = 0;

    /// Finishes when there is something to read.
    virtual Outcome awaitInput(int descriptor) = 0;

    /// Finishes once there has been a call of noteNews(). Nothing, if that is the caller's job.
    virtual std::optional<Outcome> awaitNews() = 0;

    /// Whatever reaches the terminal, through this or not, must be shown to the OutputListener.
    virtual void write(Stream stream, std::string_view text) = 0;

    /// As perform(), after telling the VM whatever it has yet to know of this front.
    Reply ask(LibraryName task, std::string_view argument);
    Outcome introduce();

    void noteNews(std::string_view text);
    [[nodiscard]] bool hasNews() const { return hasNews_; }

    void beforeOutput() override;
    void afterOutput(std::string_view bytes) override;

private:
    std::vector<Entry> readEntries(std::string_view prompt);
    Outcome obey(const Entry& entry);
    Outcome show(std::string_view code);
    Outcome time(std::string_view code);
    Outcome profile(std::string_view code);

    std::optional<Outcome> converse(std::string& command);
    std::optional<std::string> readDebugCommand();
    LineEditor::Line readLine(std::string_view prompt);

    Outcome showValue(const Reply& reply);
    Outcome showText(const Reply& reply);
    Outcome say(std::string_view text);
    Outcome complain(std::string_view text);
    void startLine();

    Wait waitUntilReadable(int descriptor) override;
    Completions complete(std::string_view lineBeforeCursor) override;

    std::string role_;  ///< Until the VM has been told.
    std::string knownScreen_;
    CommandHistory history_;
    LineEditor editor_;
    bool isInsideLine_ = false;  ///< The last output did not end its line.
    bool isDebugging_ = false;
    bool hasNews_ = false;
    std::optional<Outcome> ending_;
};

/// For the number that comes with a task's Done.
Outcome outcomeOfTask(std::int64_t status);

/// Runs the shell on this program's own VM.
Outcome runLocalShell(Session& session);

/// Does the work on this program's own VM, with the debugger's prompt for any process that stops.
Outcome runDebugged(Session& session, std::string role, const std::function<Outcome()>& work);

}  // namespace spyglass
