#include "runtime/cli/analysis/checker.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/readers/definition_set.h"
#include "runtime/cli/analysis/words.h"
#include "runtime/inspect/debug/notes.h"
#include "vm/bytecode/library_contract.h"

namespace spyglass::analysis {
namespace {

using Severity = Finding::Severity;

/// Code that sends one of these may define or reach whatever its literals spell.
bool isReflective(const MethodDefinition& method) {
    constexpr std::array kStarts{"compile",          "evaluate:",         "subclass:",
                                 "instVarNamed:",    "respondsTo:",       "canUnderstand:",
                                 "addInstVarNamed:", "addClassVarNamed:", "instanceVariableNames:",
                                 "onDNU:",           "addSelector:"};
    bool isSo = false;
    forEachInstruction(
        method, [&](const Function& function, const Instruction& each, SourcePosition) {
            const std::string_view selector = selectorOf(function, each);
            isSo |= nameOf(function, each) == "Smalltalk" ||
                    std::ranges::any_of(
                        kStarts, [&](const char* start) { return selector.starts_with(start); });
        });
    return isSo;
}

bool mentions(const MethodDefinition& method, std::string_view name) {
    bool isSo = false;
    forEachInstruction(method, [&](const Function& function, const Instruction& each,
                                   SourcePosition) { isSo |= nameOf(function, each) == name; });
    return isSo;
}

void addWords(const Constant& literal, std::set<std::string, std::less<>>& words) {
    if (literal.kind == Constant::Kind::String || literal.kind == Constant::Kind::Symbol) {
        for (std::string& each : splitNames(literal.text)) {
            words.insert(std::move(each));
        }
    }
    for (const Constant& each : literal.elements) {
        addWords(each, words);
    }
}

/// Whether it holds for the class or for any below it.
bool holdsAtOrBelow(Behavior top, const std::function<bool(Behavior)>& test) {
    std::set<const KnownClass*> seen{top.known};
    for (std::vector toVisit{top.known}; !toVisit.empty();) {
        const KnownClass* each = toVisit.back();
        toVisit.pop_back();
        if (test({each, top.isClassSide})) return true;
        std::ranges::copy_if(each->subclasses, std::back_inserter(toVisit),
                             [&](const KnownClass* below) { return seen.insert(below).second; });
    }
    return false;
}

bool hasStatements(const IndexedFile& file) {
    return std::ranges::any_of(file.units, [](const SourceUnit& each) {
        return each.script != nullptr && !each.script->function.statements.empty();
    });
}

std::string titleOf(const Occurrence& occurrence) {
    return occurrence.ownerName() + ">>" + occurrence.method->selector;
}

std::set<std::size_t> jumpTargetsOf(const Function& function) {
    std::set<std::size_t> targets;
    for (std::ptrdiff_t here = 0; const Instruction& each : function.instructions) {
        const Operands operands = infoOf(each.op).operands;
        if (operands == Operands::Jump || operands == Operands::Branch ||
            operands == Operands::Step)
            targets.insert(static_cast<std::size_t>(here + each.x));
        here += 1;
    }
    return targets;
}

}  // namespace

Checker::Checker(const SourceIndex& index) : index_(index) {
    for (const auto& [key, file] : index.files()) {
        for (const Occurrence& each : file.methods()) {
            survey(each, file);
        }
    }
}

void Checker::survey(const Occurrence& occurrence, const IndexedFile& file) {
    const MethodDefinition& method = *occurrence.method;
    if (occurrence.definition != nullptr)
        definitions_.emplace(titleOf(occurrence), std::pair(occurrence, &file));
    hasProxies_ |=
        method.selector == "doesNotUnderstand:" && !index_.libraryHas(occurrence.className);
    forEachInstruction(method, [&](const Function& function, const Instruction& each,
                                   SourcePosition) { mentioned_.emplace(nameOf(function, each)); });
    if (!isReflective(method)) return;
    debug::forEachFunction(method.function, [&](const Function& function) {
        for (const Constant& each : function.constants) {
            addWords(each, spelled_);
        }
    });
}

std::vector<Finding> Checker::check(const IndexedFile& file) {
    if (file.error) return {{file.source->path(), file.error->position(), file.error->message()}};
    for (const SourceUnit& unit : file.units) {
        for (const ClassPointer& each : unit.definitions) {
            checkDefinition(*each);
        }
        for (const std::string& each : unit.variables) {
            if (mentioned_.contains(each) || spelled_.contains(each)) continue;
            report(*file.source, findWord(*file.source, each, {1, 1}),
                   fmt::format("the variable {} is never used", each), Severity::Warning);
        }
    }
    for (const Occurrence& each : file.methods()) {
        checkNames(each);
        checkTemporaries(*each.method);
        if (each.definition != nullptr) checkIsDefinedOnce(each, file);
        // A test may send what it knows to be missing.
        if (mentions(*each.method, "MessageNotUnderstood")) continue;
        debug::forEachFunction(each.method->function,
                               [&](const Function& function) { checkSends(each, function); });
    }
    std::ranges::sort(findings_, {}, &Finding::key);
    const auto repeated = std::ranges::unique(findings_, {}, &Finding::key);
    findings_.erase(repeated.begin(), repeated.end());
    return std::exchange(findings_, {});
}

void Checker::checkDefinition(const ClassDefinition& definition) {
    const bool extends = definition.kind == ClassDefinition::Kind::Extension;
    std::vector<std::string> needed = definition.pools;
    needed.push_back(extends ? definition.name : definition.superclass);
    for (const TraitUse& use : definition.instanceSide.traits) {
        needed.push_back(use.trait);
    }
    for (const std::string& name : needed) {
        if (name.empty() || index_.globals().contains(name) || spelled_.contains(name)) continue;
        report(*definition.file, findWord(*definition.file, name, definition.position),
               fmt::format("{} is not defined", name));
    }
    checkUseOfVariables(definition, false);
    checkUseOfVariables(definition, true);
}

/// The VM itself uses some of the variables of the library's classes.
void Checker::checkUseOfVariables(const ClassDefinition& definition, bool isClassSide) {
    const Behavior owner{index_.classNamed(definition.name), isClassSide};
    if (!owner ||
        std::ranges::count(kLibraryContract, definition.name, &LibraryAssumption::name) > 0)
        return;
    for (const std::string& name :
         (isClassSide ? definition.classSide : definition.instanceSide).variables) {
        const auto uses = [&](Behavior each) {
            const std::string start = each.name() + ">>";
            for (auto at = definitions_.lower_bound(start);
                 at != definitions_.end() && at->first.starts_with(start); ++at) {
                if (mentions(*at->second.first.method, name)) return true;
            }
            return false;
        };
        const bool isUsed = holdsAtOrBelow(owner, [&](Behavior below) {
            bool isSo = false;
            index_.forEachAncestor(below, [&](Behavior each) { isSo |= uses(each); });
            return isSo;
        });
        if (isUsed || spelled_.contains(name)) continue;
        report(*definition.file, findWord(*definition.file, name, definition.position),
               fmt::format("the variable {} of {} is never used", name, owner.name()),
               Severity::Warning);
    }
}

bool Checker::isDeclared(Behavior owner, const std::string& name) const {
    if (index_.globals().contains(name) || spelled_.contains(name)) return true;
    if (!owner) return false;
    const auto sees = [&](Behavior start) {
        bool isFound = false;
        const bool isWhole = index_.forEachAncestor(start, [&](Behavior each) {
            isFound |=
                each.part().variables.contains(name) || each.known->classVariables.contains(name);
            for (const std::string& poolName : each.known->pools) {
                const KnownClass* pool = index_.classNamed(poolName);
                isFound |= pool == nullptr || pool->classVariables.contains(name);
            }
        });
        return isFound || !isWhole;
    };
    const bool isTrait = owner.known->definition->kind == ClassDefinition::Kind::Trait;
    return isTrait ? holdsAtOrBelow(owner, sees) : sees(owner);
}

void Checker::checkNames(const Occurrence& occurrence) {
    const Behavior owner{index_.classNamed(occurrence.className), occurrence.isClassSide};
    if (!owner && !occurrence.className.empty()) return;
    const MethodDefinition& method = *occurrence.method;
    forEachInstruction(
        method, [&](const Function& function, const Instruction& each, SourcePosition position) {
            const std::string name(nameOf(function, each));
            if (name.empty() || isDeclared(owner, name)) return;
            report(*method.file, position, fmt::format("{} is not declared", name));
        });
}

bool Checker::mayUnderstand(Behavior receiver, std::string_view selector) const {
    bool isFound = false;
    const bool isWhole = index_.forEachAncestor(receiver, [&](Behavior each) {
        const auto& methods = each.part().methods;
        isFound |= methods.contains(selector) || (methods.contains("doesNotUnderstand:") &&
                                                  each.known->definition->name != "ProtoObject");
    });
    return isFound || !isWhole;
}

/// `receiver` is known only where it is surely of just that class.
std::string Checker::complaintOfSend(const Instruction& send, std::string_view selector,
                                     Behavior self, Behavior receiver) const {
    const bool isToSelf = self && send.c == kSelfRegister &&
                          (infoOf(send.op).operands == Operands::Send ||
                           infoOf(send.op).operands == Operands::SendInPlace);
    const bool isInTrait = self && self.known->definition->kind == ClassDefinition::Kind::Trait;
    if (send.op == Opcode::SuperSend && self && !isInTrait && self.known->superclass != nullptr) {
        receiver = {self.known->superclass, self.isClassSide};
    } else if (isToSelf && !isInTrait) {
        if (holdsAtOrBelow(self, [&](Behavior each) { return mayUnderstand(each, selector); }))
            return "";
        receiver = self;
    }
    if (receiver && mayUnderstand(receiver, selector)) return "";
    if (!index_.isImplemented(selector) && (receiver || !hasProxies_)) {
        return fmt::format("nothing implements #{}", selector);
    }
    return receiver ? fmt::format("{} does not understand #{}", receiver.name(), selector) : "";
}

/// It follows which registers hold a class, or a new instance of one, between jumps.
void Checker::checkSends(const Occurrence& occurrence, const Function& function) {
    const Behavior self{index_.classNamed(occurrence.className), occurrence.isClassSide};
    const std::set<std::size_t> targets = jumpTargetsOf(function);
    std::map<Register, Behavior> known;
    for (std::size_t index = 0; index < function.instructions.size(); ++index) {
        const Instruction& each = function.instructions[index];
        if (targets.contains(index) || each.op == Opcode::LoadNils) known.clear();
        const Operands operands = infoOf(each.op).operands;
        const bool hasReceiver = operands == Operands::Send || each.op == Opcode::SendN;
        const Behavior receiver = hasReceiver ? known[each.c] : Behavior{};
        const std::string_view selector = selectorOf(function, each);
        if (!selector.empty() && !spelled_.contains(selector.substr(0, selector.find(':')))) {
            std::string complaint = complaintOfSend(each, selector, self, receiver);
            if (!complaint.empty())
                report(*occurrence.method->file, function.positions[index], std::move(complaint));
        }
        known.erase(each.a);
        if (each.op == Opcode::LoadName) {
            const std::string name(nameOf(function, each));
            if (index_.isOnlyClass(name, self)) known[each.a] = {index_.classNamed(name), true};
        } else if (selector == "new" && receiver.isClassSide) {
            const Behavior maker = index_.lookUp(receiver, selector).first;
            if (maker && !maker.isClassSide) known[each.a] = {receiver.known, false};
        }
    }
}

void Checker::checkTemporaries(const MethodDefinition& method) {
    debug::forEachFunction(method.function, [&](const Function& function) {
        for (const VariableNote& each : function.variables) {
            if (each.kind != VariableNote::Kind::Temporary || each.isRead) continue;
            report(*method.file, each.position,
                   fmt::format("the variable {} is never read", each.name), Severity::Warning);
        }
    });
}

/// Two scripts may each have their own, and so may two versions of a class.
void Checker::checkIsDefinedOnce(const Occurrence& occurrence, const IndexedFile& file) {
    const auto extends = [](const Occurrence& each) {
        return each.definition->kind == ClassDefinition::Kind::Extension;
    };
    const auto [first, end] = definitions_.equal_range(titleOf(occurrence));
    for (auto entry = first; entry != end && entry->second.first.method != occurrence.method;
         ++entry) {
        const auto& [earlier, itsFile] = entry->second;
        const bool areOfOnePackage = !hasStatements(file) && !hasStatements(*itsFile) &&
                                     (extends(earlier) || extends(occurrence)) &&
                                     std::filesystem::path(itsFile->source->path()).parent_path() ==
                                         std::filesystem::path(file.source->path()).parent_path();
        if (itsFile != &file && !areOfOnePackage) continue;
        return report(
            *occurrence.method->file, occurrence.method->function.position,
            fmt::format("{} is defined twice: this replaces the one at {}:{}", titleOf(occurrence),
                        earlier.method->file->path(), earlier.method->function.position.line));
    }
}

void Checker::report(const SourceFile& file, SourcePosition position, std::string message,
                     Severity severity) {
    findings_.push_back({file.path(), position, std::move(message), severity});
}

}  // namespace spyglass::analysis
