// Objects on their way from one heap to another: a flat copy that keeps sharing and cycles.
//
//   | count of objects | a record for each object | a reference for each root |
//
// A reference is an immediate value as it is, or else an object's number in the place of its
// address. A record starts with its Tag. Classes and symbols go by name, and processes by pid.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "vm/classes/class.h"
#include "vm/object/views.h"

namespace spyglass::isolates {

using Word = std::uint64_t;
using Attachment = std::shared_ptr<const void>;

struct Parcel {
    std::vector<Word> words;
    std::vector<Attachment> attachments;

    void clear() {
        words.clear();
        attachments.clear();
    }
};

struct ParcelView {
    std::span<const Word> words;
    std::span<const Attachment> attachments;
};

enum class Tag : std::uint8_t {
    Plain,     ///< A key, the Shape, the length, the named slots and the elements.
    ReadOnly,  ///< The same, for an object that may not be changed.
    Part,      ///< The same, with only the slots that a block reads.
    Float,     ///< Its bits.
    Symbol,    ///< A length in bytes, and UTF-8.
    WideText,  ///< A length, and the code points.
    Class,     ///< A key.
    Global,    ///< The key of the class of one of the library's globals, such as Transcript.
    Process,   ///< A pid, and its label as for a Symbol.
    Block,     ///< The number of a BlockCode, and then self, the captures and the variables.
    Resource   ///< The number of a Shareable.
};

inline Word referenceTo(std::size_t number) {
    return Value::object(std::bit_cast<Object*>((number + 1) * sizeof(Word))).bits();
}

inline std::size_t numberIn(Value reference) {
    return (std::bit_cast<std::uintptr_t>(reference.asObject()) / sizeof(Word)) - 1;
}

/// One side of a class as it was at some time. The Node keeps each for as long as it lasts.
struct ClassKey {
    std::string name;
    Scope scope = Scope::User;
    bool isMeta = false;
    std::vector<std::string> variables;
    std::string global;

    friend auto operator<=>(const ClassKey&, const ClassKey&) = default;
};

/// A block's code, without the rest of its method.
struct BlockCode {
    MethodPointer wrapper;  ///< Its only block is the one.
    const ClassKey* owner = nullptr;
    Scope scope = Scope::User;
    std::vector<std::string> variables;  ///< The global names that it reads.
};

/// A Resource that any thread may use, since it never changes.
struct Shareable : Resource {
    [[nodiscard]] virtual std::unique_ptr<Shareable> share() const = 0;
};

/// The text is for the user.
class CopyError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace spyglass::isolates
