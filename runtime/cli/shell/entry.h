// What was typed or pasted at the prompt, cut into the things to do.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vm/bytecode/definitions.h"
#include "vm/bytecode/library_contract.h"

namespace spyglass {

enum class Action : std::uint8_t {
    Evaluate,
    Ask,
    Load,
    Time,
    Profile,
    Debug,
    Break,
    Help,
    Quit,
    Unknown
};

struct ShellCommand {
    Action action;
    std::string_view name;
    std::string_view operand;  ///< Empty if it takes none, and in brackets if it may do without.
    std::string_view description;
    std::optional<LibraryName> task;  ///< For Ask: what the library's AttachedShell is sent.

    [[nodiscard]] bool accepts(std::string_view text) const {
        return operand.starts_with('[') || operand.empty() == text.empty();
    }
};

/// Any start of a name will do, and means the first that has it.
inline constexpr auto kShellCommands = std::to_array<ShellCommand>({
    {Action::Ask, ":doc", "TOPIC",
     "Describe a class or a method: Bag, Bag>>add:, inject:into:", LibraryName("document:")},
    {Action::Load, ":load", "PATH", "Load a file or a package folder, or load it again"},
    {Action::Time, ":time", "CODE", "Run the code, and say how long it took"},
    {Action::Profile, ":profile", "CODE", "Run the code, and say where the time went"},
    {Action::Ask, ":inspect", "[CODE]", "List the parts of a value, or of the last result",
     LibraryName("inspect:")},
    {Action::Ask, ":into", "PART", "Inspect one of those, by its number or its name",
     LibraryName("into:")},
    {Action::Ask, ":back", "", "Inspect what that is a part of", LibraryName("back:")},
    {Action::Ask, ":more", "", "List the next parts", LibraryName("more:")},
    {Action::Ask, ":senders", "SELECTOR", "List the methods that send it", LibraryName("senders:")},
    {Action::Ask, ":implementors", "SELECTOR", "List the methods of that name",
     LibraryName("implementors:")},
    {Action::Ask, ":apropos", "TEXT", "List the classes and selectors that have it in their names",
     LibraryName("apropos:")},
    {Action::Debug, ":debug", "[CODE]", "Debug the last error, or step through the code"},
    {Action::Break, ":break", "[PLACE]",
     "Stop at a method or at FILE:LINE, or list the breakpoints"},
    {Action::Help, ":help", "", "Show this"},
    {Action::Quit, ":quit", "", "Leave, as Ctrl-D does"},
});

struct Entry {
    Action action;

    /// The code, or what follows a command's name, or the name of an unknown command.
    std::string text;

    const ShellCommand* command = nullptr;

    static Entry parse(std::string_view text);

    /// Whether it is code that another line could finish.
    [[nodiscard]] bool isUnfinished() const;

    bool operator==(const Entry& other) const {
        return action == other.action && text == other.text;
    }
};

/// Throws CompileError.
SourceUnit compileEntered(std::string_view code);

/// Lines of code stay together, as one entry, up to a line that is a command. Only if they make no
/// sense together, and do apart, are they taken one by one: that is what typing ahead looks like.
std::vector<Entry> entriesOf(std::string_view text);

}  // namespace spyglass
