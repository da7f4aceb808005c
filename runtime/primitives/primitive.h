// Turns an ordinary C++ function into a primitive. Its signature says what it needs:
//
//   std::optional<char32_t> stringAt(String self, std::int64_t index);
//   String concatenate(Heap& heap, String self, String other);
//
// It may start with `Heap&`, `Vm&`, or `Vm&, MayCollect`. Next is the receiver, and the rest are
// the arguments. If one of them is not of the type asked for, or the function answers std::nullopt,
// the primitive fails and the method's Smalltalk code runs, which is where errors are raised.
//
// Parameters: Value (anything), std::int64_t (a SmallInteger), double (a Float), bool, char32_t,
// or any type with `static bool accepts(Value)` and a constructor from Value, such as a view.
// Results: the same, std::string (UTF-8), void (the receiver), Done, or an optional of any of them.
//
// Any guest code can name any primitive, so each must be safe for whatever its types let in.
#pragma once

#include <concepts>
#include <cstdint>
#include <new>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "vm/bytecode/library_contract.h"
#include "vm/code/primitive_function.h"
#include "vm/heap/factory.h"

namespace spyglass {

Heap& heapOf(Vm& vm);

/// The result of a primitive that either answers its receiver or fails.
enum class Done : bool { No, Yes };

/// A receiver that the primitive does not look at.
struct Unused {
    explicit Unused(Value /*value*/) {}
    static bool accepts(Value /*value*/) { return true; }
};

struct PrimitiveRow {
    std::string_view name;
    Primitive primitive;
};

using PrimitiveRows = std::span<const PrimitiveRow>;

namespace detail {

template <typename Type>
bool accepts(Value value) {
    if constexpr (std::same_as<Type, Value>) {
        return true;
    } else if constexpr (std::same_as<Type, std::int64_t>) {
        return value.isInteger();
    } else if constexpr (std::same_as<Type, double>) {
        return isFloat(value);
    } else if constexpr (std::same_as<Type, bool>) {
        return value.isBoolean();
    } else if constexpr (std::same_as<Type, char32_t>) {
        return value.isCharacter();
    } else {
        return Type::accepts(value);
    }
}

template <typename Type>
Type fromGuest(Value value) {
    if constexpr (std::same_as<Type, std::int64_t>) {
        return value.asInteger();
    } else if constexpr (std::same_as<Type, double>) {
        return floatOf(value);
    } else if constexpr (std::same_as<Type, bool>) {
        return value.isTrue();
    } else if constexpr (std::same_as<Type, char32_t>) {
        return value.asCharacter();
    } else {
        return Type(value);
    }
}

template <typename Type>
Value toGuest(Vm& vm, Value receiver, const Type& result) {
    if constexpr (std::same_as<Type, Value>) {
        return result;
    } else if constexpr (std::same_as<Type, Done>) {
        return result == Done::Yes ? receiver : Value::failed();
    } else if constexpr (std::same_as<Type, std::int64_t>) {
        return Value::fitsInteger(result) ? Value::integer(result)
                                          : makeInteger(heapOf(vm), result);
    } else if constexpr (std::same_as<Type, double>) {
        const Value immediate = Value::tryFloat(result);
        return immediate.isImmediateFloat() ? immediate : boxFloat(heapOf(vm), result);
    } else if constexpr (std::same_as<Type, bool>) {
        return Value::boolean(result);
    } else if constexpr (std::same_as<Type, char32_t>) {
        return Value::character(result);
    } else if constexpr (std::same_as<Type, std::string>) {
        return makeString(heapOf(vm), result).value();
    } else if constexpr (std::derived_from<Type, View>) {
        return result.value();
    } else {
        return result.has_value() ? toGuest(vm, receiver, *result) : Value::failed();
    }
}

/// Checks and converts the guest's values, and calls `function` with them after its `context`.
template <auto kFunction, typename... Parameters, std::size_t... kIndices, typename... Context>
Value callChecked(Vm& vm, Value* arguments, std::index_sequence<kIndices...> /*indices*/,
                  Context&... context) {
    if (!(accepts<Parameters>(arguments[kIndices]) && ...)) return Value::failed();
    const auto call = [&] {
        return kFunction(context..., fromGuest<Parameters>(arguments[kIndices])...);
    };
    if constexpr (std::is_void_v<decltype(call())>) {
        call();
        return arguments[0];
    } else {
        const auto result = call();
        return toGuest(vm, arguments[0], result);
    }
}

template <typename Type>
constexpr bool kIsResource = false;
template <typename Kind>
constexpr bool kIsResource<Native<Kind>> = true;

template <auto kFunction, typename Context, typename... Parameters>
struct Adapter {
    static Value call(Vm& vm, Value* arguments) noexcept try {
        constexpr std::index_sequence_for<Parameters...> kIndices;
#ifndef NDEBUG
        bool& mayCollect = heapOf(vm).mayCollect;
        const auto allow = [](bool* flag) { *flag = true; };
        const std::unique_ptr<bool, decltype(allow)> scope(&mayCollect, allow);
        mayCollect = std::same_as<Context, MayCollect>;
#endif
        if constexpr (std::same_as<Context, MayCollect>) {
            MayCollect token;
            return callChecked<kFunction, Parameters...>(vm, arguments, kIndices, vm, token);
        } else if constexpr (std::same_as<Context, Vm>) {
            return callChecked<kFunction, Parameters...>(vm, arguments, kIndices, vm);
        } else if constexpr (std::same_as<Context, Heap>) {
            return callChecked<kFunction, Parameters...>(vm, arguments, kIndices, heapOf(vm));
        } else {
            return callChecked<kFunction, Parameters...>(vm, arguments, kIndices);
        }
    } catch (const std::bad_alloc&) {
        return Value::exhausted();
    } catch (const std::length_error&) {
        return Value::exhausted();
    }

    /// Only the VM, or a resource such as a socket, could lead to the stack or the scheduler.
    static constexpr bool kIsQuick = (std::is_void_v<Context> || std::same_as<Context, Heap>) &&
                                     !(kIsResource<Parameters> || ...);
    static constexpr Primitive kPrimitive{&call, sizeof...(Parameters) - 1, kIsQuick};
};

template <auto kFunction, typename Result, typename Context, typename... Parameters>
constexpr Primitive adapt(Result (* /*signature*/)(Context&, Parameters...)) {
    return Adapter<kFunction, Context, std::remove_cvref_t<Parameters>...>::kPrimitive;
}

template <auto kFunction, typename Result, typename... Parameters>
constexpr Primitive adapt(Result (* /*signature*/)(Vm&, MayCollect, Parameters...)) {
    return Adapter<kFunction, MayCollect, Parameters...>::kPrimitive;
}

template <auto kFunction, typename Result, typename Receiver, typename... Parameters>
    requires(!std::is_reference_v<Receiver>)
constexpr Primitive adapt(Result (* /*signature*/)(Receiver, Parameters...)) {
    return Adapter<kFunction, void, Receiver, Parameters...>::kPrimitive;
}

}  // namespace detail

using Effect = Primitive::Effect;

/// One row of a family's table: `primitive<stringAt>("stringAt")`.
template <auto kFunction>
constexpr PrimitiveRow primitive(std::string_view name, Effect effect = Effect::Builds) {
    PrimitiveRow row{name, detail::adapt<kFunction>(kFunction)};
    row.primitive.effect = effect;
    return row;
}

/// For a primitive that takes a `Vm&`, and yet needs no frame. See Primitive::isQuick.
template <auto kFunction>
constexpr PrimitiveRow quickPrimitive(std::string_view name, Effect effect = Effect::Builds) {
    PrimitiveRow row = primitive<kFunction>(name, effect);
    row.primitive.isQuick = true;
    return row;
}

}  // namespace spyglass
