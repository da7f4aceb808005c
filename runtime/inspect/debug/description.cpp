#include "runtime/inspect/debug/description.h"

#include <fmt/core.h>

#include <algorithm>

#include "probes/support/report_text.h"
#include "probes/support/utf8.h"
#include "runtime/inspect/debug/notes.h"

namespace spyglass::debug {
namespace {

class Describer {
public:
    explicit Describer(Vm& vm) : vm_(vm) {}

    std::string of(Value value) && {
        put(value, 0);
        return probes::printable(text_);
    }

private:
    static constexpr std::size_t kRoom = 100;
    static constexpr std::size_t kLongestString = 40;
    static constexpr int kDeepest = 2;

    void put(Value value, int depth) {
        if (value.isInteger()) {
            text_ += std::to_string(value.asInteger());
        } else if (isFloat(value)) {
            const std::string digits = fmt::format("{}", floatOf(value));
            text_ += digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
        } else if (value.isCharacter()) {
            encodeUtf8(text_ += '$', value.asCharacter());
        } else if (value.isBoolean()) {
            text_ += value.isTrue() ? "true" : "false";
        } else if (!value.isObject()) {
            text_ += value.isNil() ? "nil" : "?";
        } else if (String::accepts(value)) {
            putString(String(value));
        } else if (Closure::accepts(value)) {
            text_ += Closure(value).code().name();
        } else if (const Class* named = vm_.classes.fromObject(value)) {
            text_ += named->fullName();
        } else if (const Process* process = vm_.scheduler.processes().fromObject(value)) {
            text_ += process->description();
        } else if (!putAsLibraryDoes(value, depth)) {
            putObject(value, depth);
        }
    }

    void putString(String string) {
        const bool isSymbol = Symbol::accepts(string.value());
        text_ += isSymbol ? '#' : '\'';
        for (std::size_t index = 0; index < std::min(string.size(), kLongestString); ++index) {
            encodeUtf8(text_, string.at(index));
        }
        if (string.size() > kLongestString) text_ += "...";
        if (!isSymbol) text_ += '\'';
    }

    [[nodiscard]] bool isA(Value value, LibraryName name) const {
        for (const Class* each = &vm_.classes.classOf(value); each; each = each->superclass) {
            if (each->libraryEntry && each->name == name) return hasFormat(value, Format::Fixed);
        }
        return false;
    }

    /// The slots of these say less than what they stand for.
    bool putAsLibraryDoes(Value value, int depth) {
        const std::span<Value> slots = value.asObject()->slots();
        if (slots.size() < 2 || depth > kDeepest) return false;
        for (const auto& [name, sign] : {std::pair(LibraryName("Association"), "->"),
                                         {LibraryName("Fraction"), "/"},
                                         {LibraryName("Point"), "@"}}) {
            if (!isA(value, name)) continue;
            put(slots[0], depth + 1);
            text_ += sign;
            put(slots[1], depth + 1);
            return true;
        }
        if (isA(value, "HashedCollection") && slots[0].isInteger()) {
            text_ += fmt::format("{} of {}", kindOf(vm_, value), slots[0].asInteger());
            return true;
        }
        if (!isA(value, "OrderedCollection") || slots.size() < 3 || !Array::accepts(slots[0]) ||
            !Value::bothIntegers(slots[1], slots[2])) {
            return false;
        }
        const std::span<Value> all = Array(slots[0]).elements();
        const auto end = std::clamp<std::int64_t>(slots[2].asInteger(), 0, std::ssize(all));
        const auto first = std::clamp<std::int64_t>(slots[1].asInteger() - 1, 0, end);
        text_ += kindOf(vm_, value);
        putParts({all.begin() + first, all.begin() + end}, {}, depth);
        return true;
    }

    void putObject(Value value, int depth) {
        Object* object = value.asObject();
        text_ += classIndexOf(value) == ClassIndex::Array ? "#" : kindOf(vm_, value);
        if (Array::accepts(value)) {
            putParts(Array(value).elements(), {}, depth);
        } else if (object->shape().isIndexable()) {
            text_ += fmt::format(" of {}", object->length());
        } else if (hasFormat(value, Format::Fixed) && !object->slots().empty() &&
                   depth < kDeepest) {
            putParts(object->slots(), vm_.classes.classOf(value).variables, depth);
        }
    }

    void putParts(std::span<const Value> parts, std::span<const std::string> names, int depth) {
        text_ += '(';
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (index > 0) text_ += names.empty() ? " " : ", ";
            if (text_.size() > kRoom || depth >= kDeepest) {
                text_ += "...";
                break;
            }
            if (index < names.size()) text_ += names[index] + ": ";
            put(parts[index], depth + 1);
        }
        text_ += ')';
    }

    Vm& vm_;
    std::string text_;
};

}  // namespace

std::string describe(Vm& vm, Value value) {
    return Describer(vm).of(value);
}

std::string kindOf(Vm& vm, Value value) {
    const std::string name = vm.classes.classOf(value).fullName();
    if (name.empty()) return "an object";
    return (name.find_first_of("AEIOU") == 0 ? "an " : "a ") + name;
}

std::string describeArguments(Vm& vm, Activation call) {
    const Code& code = call.code();
    std::string text;
    const auto add = [&](std::string_view name, Value value) {
        text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", name, describe(vm, value));
    };
    if (!code.isBlock() && code.method.owner != nullptr) add("self", call.self());
    for (const VariableNote& each : notedFunction(vm, code).variables) {
        if (each.kind == VariableNote::Kind::Argument && each.place <= code.argumentCount &&
            each.first == 0) {
            add(each.name, call.at(each.place));
        }
    }
    return text;
}

}  // namespace spyglass::debug
