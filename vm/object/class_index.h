// The VM knows its kernel classes by index. Their names are used once, to find them in the library.
#pragma once

#include <cstdint>

namespace spyglass {

// Columns: the library's name for the class, and whether guest code may make instances with
// basicNew. Subclasses inherit a refusal.
#define SPYGLASS_KERNEL_CLASSES(X) \
    X(SmallInteger, false)         \
    X(SmallFloat64, false)         \
    X(Character, false)            \
    X(UndefinedObject, false)      \
    X(False, false)                \
    X(True, false)                 \
    X(Object, true)                \
    X(Behavior, false)             \
    X(Class, false)                \
    X(Metaclass, false)            \
    X(Trait, false)                \
    X(BoxedFloat64, false)         \
    X(LargePositiveInteger, false) \
    X(LargeNegativeInteger, false) \
    X(Fraction, true)              \
    X(ScaledDecimal, true)         \
    X(Array, true)                 \
    X(ByteArray, true)             \
    X(WordArray, true)             \
    X(String, true)                \
    X(ByteString, true)            \
    X(WideString, true)            \
    X(Symbol, false)               \
    X(ByteSymbol, false)           \
    X(WideSymbol, false)           \
    X(BlockClosure, false)         \
    X(VariableBox, false)          \
    X(GlobalCell, false)           \
    X(NativeHandle, false)         \
    X(SourceDefinition, false)     \
    X(Message, true)               \
    X(Process, true)               \
    X(Semaphore, true)

/// A class has an even index, and its metaclass the next one. Index 0 is no class.
enum class ClassIndex : std::uint32_t {
    None,
    NoneClass,
#define SPYGLASS_CLASS_INDEX(name, instantiable) name, name##Meta,
    SPYGLASS_KERNEL_CLASSES(SPYGLASS_CLASS_INDEX)
#undef SPYGLASS_CLASS_INDEX
        FirstOrdinary
};

inline constexpr std::uint32_t kMaxClassIndex = (1U << 20) - 1;

}  // namespace spyglass
