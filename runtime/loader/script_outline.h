// Which of a script's definitions can take effect together.
//
// All of them, as a rule. But statements may stand between definitions, and a definition must wait
// for the statements above it when it depends on them.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "vm/vm.h"

namespace spyglass {

class ScriptOutline {
public:
    explicit ScriptOutline(const SourceUnit& script);

    /// The index of the first definition that cannot be installed along with the one at `first`.
    [[nodiscard]] std::size_t endOfStep(Vm& vm, std::size_t first) const;

private:
    /// A definition, and the statements between it and the one before.
    struct Part {
        ClassPointer definition;
        bool hasStatements = false;
        bool loads = false;

        /// The names that they assign, or spell out as a Symbol or a String.
        std::set<std::string> mayDefine;

        void note(const Function& function, const Instruction& instruction);
    };

    std::vector<Part> parts_;
};

}  // namespace spyglass
