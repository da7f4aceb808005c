#include "runtime/cli/shell/shell.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "runtime/cli/shell/screen.h"

namespace spyglass {
namespace {

using Kind = Outcome::Kind;

std::string helpText() {
    std::string text =
        "Enter statements or class definitions. Variables need no declaration, and stay.\n"
        "The last result is in the variable it.\n\n";
    for (const ShellCommand& command : kShellCommands) {
        const std::string usage = fmt::format("{} {}", command.name, command.operand);
        text += fmt::format("  {:<24}{}\n", usage, command.description);
    }
    return text +
           "\n"
           "  Tab                     Complete a class, a variable, a selector or a path\n"
           "  Up, Ctrl-R              Recall or search earlier entries\n"
           "  Ctrl-C                  Stop the running code and show its stack, or drop the "
           "entry\n";
}

std::string describe(Nanoseconds time) {
    const double milliseconds = std::chrono::duration<double, std::milli>(time).count();
    if (milliseconds < 1000) return fmt::format("{:.3f} ms", milliseconds);
    return fmt::format("{:.3f} s", milliseconds / 1000);
}

}  // namespace

Shell::Shell(std::string role)
    : role_(std::move(role)), history_(CommandHistory::usualFile()), editor_(*this, history_) {}

Outcome Shell::run(std::string_view greeting, std::string_view prompt) {
    say(fmt::format("{} :help lists the commands; Ctrl-D leaves.\n", greeting));
    while (!ending_) {
        for (const Entry& entry : readEntries(prompt)) {
            const Outcome outcome = obey(entry);
            startLine();
            if (outcome.kind == Kind::Exited) ending_ = outcome;
            if (ending_ || outcome.kind == Kind::Interrupted) break;
        }
    }
    return *ending_;
}

std::vector<Entry> Shell::readEntries(std::string_view prompt) {
    const std::string continuation = std::string(prompt.size() - 2, '.') + "> ";
    for (std::string text;; prompt = continuation) {
        const LineEditor::Line line = editor_.read(prompt);
        if (ending_ || line.ending == LineEditor::Ending::Cancelled) return {};
        if (line.ending == LineEditor::Ending::EndOfInput) {
            // Code that is cut short gets its syntax error, which says what was still open.
            return text.empty() ? std::vector<Entry>{{Action::Quit}} : entriesOf(text);
        }
        text += line.text + '\n';
        if (editor_.isInsidePaste()) continue;
        std::vector<Entry> entries = entriesOf(text);
        if (entries.empty()) return {};
        if (entries.back().isUnfinished()) continue;
        history_.add(text.substr(0, text.find_last_not_of('\n') + 1));
        return entries;
    }
}

Outcome Shell::introduce() {
    if (!role_.empty()) {
        if (const Outcome outcome = showText(perform("begin:", role_)); !outcome.finished())
            return outcome;
        role_.clear();
    }
    if (isatty(STDOUT_FILENO) == 0) return {};
    const std::string screen = fmt::format("{} {}", terminalWidth(), terminalHeight());
    if (std::exchange(knownScreen_, screen) == screen) return {};
    return perform("screen:", screen).outcome;
}

Shell::Reply Shell::ask(LibraryName task, std::string_view argument) {
    const Outcome outcome = introduce();
    return outcome.finished() ? perform(task, argument) : Reply{outcome};
}

/// While a debugger's command is under way, its answer will say more.
void Shell::noteNews(std::string_view text) {
    hasNews_ = true;
    if (isDebugging_ && !editor_.isReading()) return;
    startLine();
    say(text);
}

Outcome Shell::obey(const Entry& entry) try {
    const ShellCommand* command = entry.command;
    if (command != nullptr && !command->accepts(entry.text)) {
        return complain(fmt::format("Usage: {} {}\n", command->name, command->operand));
    }
    switch (entry.action) {
        case Action::Evaluate: return show(entry.text);
        case Action::Ask: return showText(ask(command->task.value(), entry.text));
        case Action::Debug: return debug(":open " + entry.text);
        case Action::Break: return debug(":set " + entry.text);
        case Action::Load: return load(expandPath(entry.text));
        case Action::Time: return time(entry.text);
        case Action::Profile: return profile(entry.text);
        case Action::Help: return say(helpText());
        case Action::Quit: return {Kind::Exited};
        case Action::Unknown: break;
    }
    return complain(fmt::format("There is no command {}. :help lists them.\n", entry.text));
} catch (const CompileError& error) {
    return complain(error.what());
}

Outcome Shell::show(std::string_view code) {
    const SourceUnit script = compileEntered(code);
    const Reply reply = evaluate(code);
    if (script.definitions.empty() || reply.text != "nil") return showValue(reply);
    startLine();
    for (const ClassPointer& definition : script.definitions) {
        const bool extends = definition->kind == ClassDefinition::Kind::Extension;
        say(fmt::format("{} {}\n", extends ? "Extended" : "Defined", definition->name));
    }
    return reply.outcome;
}

Outcome Shell::time(std::string_view code) {
    compileEntered(code);
    const Reply reply = evaluate(code);
    if (const Outcome shown = showValue(reply); !shown.finished() || reply.hasStopped) return shown;
    return say(fmt::format("Time: {}\n", describe(reply.taken)));
}

Outcome Shell::profile(std::string_view code) {
    compileEntered(code);  // A syntax error should point into the code as it was typed.
    return show(fmt::format("MessageTally spyOn: [{}\n]", code));
}

Outcome Shell::showValue(const Reply& reply) {
    if (reply.hasStopped) return debug(":news");
    if (!reply.outcome.finished()) return reply.outcome;
    startLine();
    return say(reply.text + '\n');
}

Outcome Shell::showText(const Reply& reply) {
    return reply.outcome.finished() ? say(reply.text) : reply.outcome;
}

Outcome Shell::say(std::string_view text) {
    write(Stream::Output, text);
    return {};
}

Outcome Shell::complain(std::string_view text) {
    write(Stream::Error, text);
    return {Kind::Failed, kExitUsage};
}

void Shell::startLine() {
    if (isInsideLine_) say("\n");
}

EditorClient::Wait Shell::waitUntilReadable(int descriptor) {
    const Outcome outcome = ending_ ? *ending_ : awaitInput(descriptor);
    if (outcome.kind != Kind::Exited) return outcome.finished() ? Wait::Ready : Wait::Interrupted;
    ending_ = outcome;
    return Wait::Abandoned;
}

Completions Shell::complete(std::string_view lineBeforeCursor) {
    if (auto completions = completeCommand(lineBeforeCursor)) return *completions;
    const Reply reply = ask("complete:", lineBeforeCursor);
    if (reply.outcome.kind == Kind::Exited) ending_ = reply.outcome;
    if (!reply.outcome.finished()) return {};
    std::istringstream lines(reply.text);
    Completions completions;
    std::getline(lines, completions.prefix);
    for (std::string word; std::getline(lines, word);) {
        completions.words.push_back(word);
    }
    return completions;
}

/// What a process prints while the prompt is up goes above the line being edited.
void Shell::beforeOutput() {
    if (editor_.isReading()) editor_.hide();
}

void Shell::afterOutput(std::string_view bytes) {
    isInsideLine_ = !bytes.ends_with('\n');
    if (!editor_.isReading()) return;
    if (std::exchange(isInsideLine_, false)) fmt::print("\n");
    editor_.show();
}

}  // namespace spyglass
