#include "runtime/cli/shell/shell.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "runtime/loader/loader.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

using Kind = Outcome::Kind;

constexpr std::string_view kGreeting =
    "Spyglass Smalltalk. :help lists the commands; Ctrl-D leaves.\n";
constexpr std::string_view kPrompt = "st> ";
constexpr std::string_view kContinuationPrompt = "..> ";

std::string helpText() {
    std::string text =
        "Enter statements or class definitions. Variables need no declaration, and stay.\n\n";
    for (const ShellCommand& command : kShellCommands) {
        const std::string usage = fmt::format("{} {}", command.name, command.operand);
        text += fmt::format("  {:<15}{}\n", usage, command.description);
    }
    return text +
           "\n"
           "  Tab            Complete a class, a variable, a selector or a path\n"
           "  Up, Ctrl-R     Recall or search earlier entries\n"
           "  Ctrl-C         Stop the running code and show its stack, or drop the entry\n";
}

std::string describe(Nanoseconds time) {
    const double milliseconds = std::chrono::duration<double, std::milli>(time).count();
    if (milliseconds < 1000) return fmt::format("{:.3f} ms", milliseconds);
    return fmt::format("{:.3f} s", milliseconds / 1000);
}

std::string textOf(Value answer) {
    return String::accepts(answer) ? String(answer).utf8() : "";
}

Outcome runEntry(Session& session, const SourceUnit& script) {
    Vm& vm = session.vm();
    const std::array values{vm.classes.libraryClass("ShellProcess")->object,
                            Loader(vm).prepareScript(script).value()};
    return session.runMain(session.makeMain("run:", values));
}

}  // namespace

Shell::Shell(Session& session)
    : session_(session),
      output_(session.vm().output),
      history_(CommandHistory::usualFile()),
      editor_(*this, history_) {
    output_.setListener(this);
}

Shell::~Shell() {
    output_.setListener(nullptr);
}

Outcome Shell::run() {
    say(kGreeting);
    while (!ending_) {
        for (const Entry& entry : readEntries()) {
            const Outcome outcome = perform(entry);
            startLine();
            if (outcome.kind == Kind::Exited) ending_ = outcome;
            if (ending_ || outcome.kind == Kind::Interrupted) break;
        }
    }
    return *ending_;
}

std::vector<Entry> Shell::readEntries() {
    std::string text;
    for (std::string_view prompt = kPrompt;; prompt = kContinuationPrompt) {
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

Outcome Shell::perform(const Entry& entry) try {
    const auto* command = std::ranges::find(kShellCommands, entry.action, &ShellCommand::action);
    if (command != kShellCommands.end() && command->operand.empty() != entry.text.empty()) {
        return complain(fmt::format("Usage: {} {}\n", command->name, command->operand));
    }
    switch (entry.action) {
        case Action::Evaluate: return evaluate(compileEntered(entry.text));
        case Action::Doc: return document(entry.text);
        case Action::Load: return session_.reload(expandPath(entry.text));
        case Action::Time: return time(compileEntered(entry.text));
        case Action::Profile: return profile(entry.text);
        case Action::Help: return say(helpText());
        case Action::Quit: return {Kind::Exited};
        case Action::Unknown: break;
    }
    return complain(fmt::format("There is no command {}. :help lists them.\n", entry.text));
} catch (const CompileError& error) {
    return complain(error.what());
}

Outcome Shell::evaluate(const SourceUnit& script) {
    const Outcome outcome = runEntry(session_, script);
    if (!outcome.finished() || script.definitions.empty() || !session_.answer().isNil()) {
        return showAnswerOf(outcome);
    }
    startLine();
    for (const ClassPointer& definition : script.definitions) {
        const bool extends = definition->kind == ClassDefinition::Kind::Extension;
        say(fmt::format("{} {}\n", extends ? "Extended" : "Defined", definition->name));
    }
    return outcome;
}

Outcome Shell::time(const SourceUnit& script) {
    const Instant start = Clock::now();
    const Outcome ran = runEntry(session_, script);
    const Nanoseconds taken = Clock::now() - start;
    const Outcome shown = showAnswerOf(ran);
    if (ran.finished()) say(fmt::format("Time: {}\n", describe(taken)));
    return shown;
}

Outcome Shell::profile(std::string_view code) {
    compileEntered(code);  // A syntax error should point into the code as it was typed.
    return evaluate(compileEntered(fmt::format("MessageTally spyOn: [{}\n]", code)));
}

Outcome Shell::document(const std::string& topic) {
    const Outcome outcome = session_.send("Documentation", "about:", std::array{topic});
    return outcome.finished() ? say(textOf(session_.answer())) : outcome;
}

Outcome Shell::showAnswerOf(Outcome outcome) {
    if (!outcome.finished()) return outcome;
    startLine();
    return session_.printAnswer();
}

Outcome Shell::say(std::string_view text) {
    output_.write(text);
    output_.flush();
    return {};
}

Outcome Shell::complain(std::string_view text) {
    output_.writeError(text);
    return {Kind::Failed, kExitUsage};
}

void Shell::startLine() {
    if (isInsideLine_) say("\n");
}

EditorClient::Wait Shell::waitUntilReadable(int descriptor) {
    const Outcome outcome = ending_ ? *ending_ : session_.runUntilReadable(descriptor);
    if (outcome.kind != Kind::Exited) return outcome.finished() ? Wait::Ready : Wait::Interrupted;
    ending_ = outcome;
    return Wait::Abandoned;
}

Completions Shell::complete(std::string_view lineBeforeCursor) {
    if (auto completions = completeCommand(lineBeforeCursor)) return *completions;
    const Outcome outcome =
        session_.send("Completer", "linesFor:", std::array{std::string(lineBeforeCursor)});
    if (outcome.kind == Kind::Exited) ending_ = outcome;
    if (!outcome.finished()) return {};
    std::istringstream lines(textOf(session_.answer()));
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
