// Compiled code as plain data. It knows nothing of classes or of the heap: a variable that is not
// a temporary is only a name here, and the linker decides whether it is a slot or a global.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "vm/bytecode/instruction.h"
#include "vm/bytecode/source_file.h"

namespace spyglass {

struct ClassDefinition;

struct Constant {
    enum class Kind : std::uint8_t {
        Nil,
        True,
        False,
        SmallInteger,   ///< `integer`, which fits in 61 bits
        LargeInteger,   ///< `text` is the magnitude, low byte first; `integer` is 1 or -1
        Fraction,       ///< `elements` are the numerator and denominator, in lowest terms
        ScaledDecimal,  ///< as a Fraction, with the scale in `integer`
        Float,          ///< `real`
        Character,      ///< `integer` is the code point
        String,         ///< `text`, in UTF-8
        Symbol,         ///< `text`, in UTF-8
        ByteArray,      ///< `text`
        Array,          ///< `elements`
        Definition      ///< `definition`, to which a script sends #install
    };

    Kind kind = Kind::Nil;
    std::int64_t integer = 0;
    double real = 0;
    std::string text;
    std::vector<Constant> elements;
    std::shared_ptr<const ClassDefinition> definition;
};

/// What a debugger must know of a variable.
struct VariableNote {
    enum class Kind : std::uint8_t { Argument, Temporary, Captured };

    std::string name;
    SourcePosition position;
    Kind kind = Kind::Temporary;
    bool isBoxed = false;
    bool isCopied = false;  ///< Closures have copies of it, since it never changes after that.
    bool isRead = false;
    Register place = 0;

    /// The instructions for which the register is its own. An inlined block's has only a few.
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// Where a statement starts, in the code and in the source.
struct StatementNote {
    std::uint32_t instruction = 0;
    SourcePosition position;
};

/// A method, a block or a script.
struct Function {
    std::uint8_t argumentCount = 0;

    /// Every register that an instruction names or fills, windows included, is below this.
    Register registerCount = 1;

    /// Self, the arguments, the captures, the home token and the function's own temporaries lie
    /// below this and are never reused. Once assigned they hold their objects until the function
    /// returns, as a programmer who uses weak references expects.
    Register pinnedCount = 1;

    /// Where MakeHome, the first instruction after any primitive, leaves its token.
    std::optional<Register> homeRegister;

    /// For a block: the registers of the enclosing function that its closure copies. They arrive
    /// in the same order, straight after the arguments.
    std::vector<Register> captures;

    /// A block that names neither self nor a free variable and captures nothing is made only once.
    bool needsSelf = true;

    /// It was compiled for a debugger, so every variable holds its value to the end of its scope.
    bool keepsVariables = false;

    /// The library's image leaves these out. An inner scope comes after the one that it is in.
    std::vector<VariableNote> variables;
    std::vector<StatementNote> statements;

    SourcePosition position;
    std::vector<Instruction> instructions;
    std::vector<SourcePosition> positions;  ///< One for each instruction.
    std::vector<Constant> constants;
    std::vector<std::string> names;  ///< Selectors, free variables and the primitive.
    std::vector<Function> blocks;
};

}  // namespace spyglass
