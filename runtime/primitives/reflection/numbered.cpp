// The numbered primitives that Pharo's libraries put in their own methods. The compiler names one
// by its number and its count of arguments, as `111/0`. With one argument more, it works on the
// first in place of the receiver, which is how proxies and mirrors see an object as it is.
#include <array>
#include <chrono>

#include "runtime/primitives/families.h"
#include "runtime/primitives/registry.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

constexpr std::array kSynonyms =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"60/1", "basicAt"},
                                                                  {"61/2", "basicAtPut"},
                                                                  {"62/0", "basicSize"},
                                                                  {"63/1", "basicAt"},
                                                                  {"64/2", "basicAtPut"},
                                                                  {"70/0", "basicNew"},
                                                                  {"71/1", "basicNewSized"},
                                                                  {"73/1", "instVarAt"},
                                                                  {"74/2", "instVarAtPut"},
                                                                  {"75/0", "identityHash"},
                                                                  {"83/1", "perform0"},
                                                                  {"83/2", "perform1"},
                                                                  {"83/3", "perform2"},
                                                                  {"83/4", "perform3"},
                                                                  {"84/2", "performWithArguments"},
                                                                  {"100/3", "performInSuperclass"},
                                                                  {"105/4", "arrayReplace"},
                                                                  {"111/0", "classOf"},
                                                                  {"148/0", "shallowCopy"},
                                                                  {"163/0", "objectIsReadOnly"},
                                                                  {"164/1", "objectSetReadOnly"},
                                                                  {"173/1", "instVarAt"},
                                                                  {"174/2", "instVarAtPut"}});

consteval std::size_t synonymAt(std::string_view name) {
    return static_cast<std::size_t>(
        std::ranges::find(kSynonyms, name, [](const auto& each) { return each.first; }) -
        kSynonyms.begin());
}

template <std::size_t kSynonym>
Value onFirstArgument(Vm& vm, Value* arguments) noexcept {
    static const PrimitiveFunction plain = findPrimitive(kSynonyms[kSynonym].second).function;
    return plain(vm, arguments + 1);
}

template <std::size_t kSynonym>
constexpr PrimitiveRow mirrored(const char* name, unsigned argumentCount) {
    return {name, {.function = onFirstArgument<kSynonym>, .argumentCount = argumentCount}};
}

bool isIdentical(Value self, Value other) {
    return self == other;
}

bool areIdentical(Unused /*self*/, Value one, Value other) {
    return one == other;
}

/// Pharo counts from the start of 1901.
std::int64_t utcMicroseconds(Vm& vm, Unused /*self*/) {
    constexpr std::int64_t kToUnixEpoch = 2'177'452'800'000'000;
    Value self = Value::nil();
    return findPrimitive("clockUnixMicroseconds").function(vm, &self).asInteger() + kToUnixEpoch;
}

std::int64_t milliseconds(Vm& vm, Unused /*self*/) {
    return std::chrono::floor<std::chrono::milliseconds>(vm.clock.now().time_since_epoch()).count();
}

}  // namespace

std::string_view ownNameOfPrimitive(std::string_view name) {
    for (const auto& [numbered, own] : kSynonyms) {
        if (numbered == name) return own;
    }
    return name;
}

PrimitiveRows numberedPrimitives() {
    static constexpr std::array kRows{
        mirrored<synonymAt("60/1")>("60/2", 2),   mirrored<synonymAt("61/2")>("61/3", 3),
        mirrored<synonymAt("62/0")>("62/1", 1),   mirrored<synonymAt("73/1")>("73/2", 2),
        mirrored<synonymAt("74/2")>("74/3", 3),   mirrored<synonymAt("75/0")>("75/1", 1),
        mirrored<synonymAt("111/0")>("111/1", 1), mirrored<synonymAt("148/0")>("148/1", 1),
        mirrored<synonymAt("163/0")>("163/1", 1), mirrored<synonymAt("164/1")>("164/2", 2),
        mirrored<synonymAt("173/1")>("173/2", 2), mirrored<synonymAt("174/2")>("174/3", 3),
        primitive<isIdentical>("110/1"),          primitive<areIdentical>("110/2"),
        primitive<milliseconds>("135/0"),         primitive<utcMicroseconds>("240/0"),
    };
    return kRows;
}

}  // namespace spyglass
