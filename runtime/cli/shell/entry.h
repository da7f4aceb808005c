// What was typed or pasted at the prompt, cut into the things to do.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "vm/bytecode/definitions.h"

namespace spyglass {

enum class Action : std::uint8_t { Evaluate, Doc, Load, Time, Profile, Help, Quit, Unknown };

struct ShellCommand {
    Action action;
    std::string_view name;
    std::string_view operand;  ///< Empty if it takes none.
    std::string_view description;
};

inline constexpr std::array<ShellCommand, 6> kShellCommands{{
    {Action::Doc, ":doc", "TOPIC", "Describe a class or a method: Bag, Bag>>add:, inject:into:"},
    {Action::Load, ":load", "PATH", "Load a file or a package folder, or load it again"},
    {Action::Time, ":time", "CODE", "Run the code, and say how long it took"},
    {Action::Profile, ":profile", "CODE", "Run the code, and say where the time went"},
    {Action::Help, ":help", "", "Show this"},
    {Action::Quit, ":quit", "", "Leave, as Ctrl-D does"},
}};

struct Entry {
    Action action;

    /// The code, or what follows a command's name, or the name of an unknown command.
    std::string text;

    static Entry parse(std::string_view text);

    /// Whether it is code that another line could finish.
    [[nodiscard]] bool isUnfinished() const;

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// Throws CompileError.
SourceUnit compileEntered(std::string_view code);

/// Lines of code stay together, as one entry, up to a line that is a command. Only if they make no
/// sense together, and do apart, are they taken one by one: that is what typing ahead looks like.
std::vector<Entry> entriesOf(std::string_view text);

}  // namespace spyglass
