// The debugger's prompt. The library's DebugCommands does the commands, and each of its answers
// starts with a line that says what is to happen next: prompt, running, done or quit.
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "probes/support/descriptor.h"
#include "probes/support/report_text.h"
#include "runtime/cli/shell/shell.h"

namespace spyglass {
namespace {

/// A command such as `break deposit:` is unfinished code too, so only an open bracket or quote
/// counts.
bool needsAnotherLine(std::string_view text) {
    const auto count = [&](std::string_view marks) {
        return std::ranges::count_if(
            text, [&](char each) { return marks.find(each) != std::string::npos; });
    };
    const bool isOpen = count("[({") > count("])}") || count("'") % 2 == 1;
    return isOpen && Entry{Action::Evaluate, std::string(text)}.isUnfinished();
}

}  // namespace

Outcome Shell::debug(std::string command) {
    if (const Outcome outcome = introduce(); !outcome.finished()) return outcome;
    isDebugging_ = true;
    std::optional<Outcome> outcome;
    while (!outcome) {
        outcome = converse(command);
    }
    isDebugging_ = false;
    return *outcome;
}

/// Does the command, and leaves the next in its place unless there is an outcome.
std::optional<Outcome> Shell::converse(std::string& command) {
    hasNews_ = false;
    const Reply reply = ask("debug:", command);
    if (reply.outcome.kind == Outcome::Kind::Exited) return reply.outcome;
    std::string_view text = reply.text;
    const std::string_view state = probes::takeUpTo('\n', text);
    if (!text.empty() || state != "running") startLine();
    say(text);

    if (state == "done") return Outcome{};
    if (state == "quit") return Outcome{Outcome::Kind::Exited, kExitInterrupted};
    if (state == "running") {
        const std::optional<Outcome> waited = hasNews_ ? Outcome{} : awaitNews();
        if (!waited || waited->kind == Outcome::Kind::Exited) return waited.value_or(Outcome{});
        command = waited->finished() ? ":news" : ":interrupt";
        return std::nullopt;
    }
    command = readDebugCommand().value_or(":quit");
    return ending_;
}

/// Nothing, at the end of the input.
std::optional<std::string> Shell::readDebugCommand() {
    for (std::string text;;) {
        const LineEditor::Line line = readLine(text.empty() ? "debug> " : ".....> ");
        if (ending_ || line.ending == LineEditor::Ending::EndOfInput) return std::nullopt;
        if (line.ending == LineEditor::Ending::Cancelled) {
            text.clear();
            continue;
        }
        text += line.text;
        if (!needsAnotherLine(text)) {
            if (!text.empty() && isatty(STDIN_FILENO) != 0) history_.add(text);
            return text;
        }
        text += '\n';
    }
}

/// From a pipe it takes no more than the line, since the rest may be the program's, and echoes it.
LineEditor::Line Shell::readLine(std::string_view prompt) {
    if (isatty(STDIN_FILENO) != 0) return editor_.read(prompt);
    std::string text;
    for (char next = 0; next != '\n'; text += next) {
        const bool isReady =
            io::isReady(STDIN_FILENO, POLLIN) || waitUntilReadable(STDIN_FILENO) == Wait::Ready;
        if (isReady && read(STDIN_FILENO, &next, 1) == 1) continue;
        if (text.empty()) return {LineEditor::Ending::EndOfInput, ""};
        next = '\n';
    }
    text = probes::trimmed(text, "\r\n");
    say(fmt::format("{}{}\n", prompt, text));
    return {LineEditor::Ending::Entered, text};
}

}  // namespace spyglass
