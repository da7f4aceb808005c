#include "runtime/loader/reshaper.h"

#include <algorithm>
#include <cstring>

#include "vm/core/unfolding.h"

namespace spyglass {
namespace {

bool usesPools(const Class& side) {
    for (const Class* each = &side.instanceSide(); each != nullptr; each = each->superclass) {
        if (!each->pools.empty()) return true;
    }
    return false;
}

bool mentions(const LinkedMethod& method, const std::string& variable) {
    return std::ranges::any_of(method.codes, [&](const auto& code) {
        const Function& function = code->function;
        return std::ranges::any_of(function.instructions, [&](const Instruction& each) {
            return (each.op == Opcode::LoadName || each.op == Opcode::StoreName) &&
                   function.names[static_cast<std::size_t>(each.x)] == variable;
        });
    });
}

}  // namespace

void Reshaper::note(Class& changing) {
    for (const Class* side : {&changing, &changing.classSide()}) {
        if (!before_.contains(side->index)) before_[side->index] = {side->shape, levelsOf(*side)};
    }
    for (Class* each : changing.subclasses) {
        note(*each);
    }
}

void Reshaper::layOut(Class& changed) {
    ClassTable::layOut(changed);
    ClassTable::layOut(changed.classSide());
    for (Class* each : changed.subclasses) {
        layOut(*each);
    }
}

std::vector<Reshaper::Level> Reshaper::levelsOf(const Class& side) {
    std::vector<Level> levels;
    for (const Class* each = &side; each != nullptr; each = each->superclass) {
        levels.push_back({each, each->ownVariables});
    }
    std::ranges::reverse(levels);
    return levels;
}

RemovedValues Reshaper::finish() {
    vm_.sendCache.clear();
    if (before_.empty()) return {};
    const auto hasChanged = [&](const Class& side) {
        return before_.contains(side.index) || usesPools(side);
    };
    vm_.compiled.noteClassChange(hasChanged);
    vm_.linker.resolveAgain(hasChanged);

    // A new superclass is a change even with no new slots, since running code must be checked.
    Conversions conversions;
    for (const auto& [index, before] : std::exchange(before_, {})) {
        const Class& side = vm_.classes.at(index);
        if (side.mayHaveInstances() &&
            (side.shape != before.shape || levelsOf(side) != before.levels)) {
            conversions.emplace(index, plan(before, side));
        }
    }
    return conversions.empty() ? RemovedValues{} : convertAll(conversions);
}

Reshaper::Conversion Reshaper::plan(const Before& before, const Class& side) {
    struct Slot {
        const Class* declarer;
        std::string name;
        bool isMatched = false;
    };
    const auto slotsOf = [](const std::vector<Level>& levels) {
        std::vector<Slot> slots;
        for (const auto& [declarer, variables] : levels) {
            for (const std::string& name : variables) {
                slots.push_back({declarer, name});
            }
        }
        return slots;
    };
    std::vector<Slot> olds = slotsOf(before.levels);
    std::vector<Slot> news = slotsOf(levelsOf(side));
    Conversion conversion{.oldShape = before.shape};

    // A subclass may use a name again, so a variable first looks for itself in the same class.
    for (const bool mayChangeClass : {false, true}) {
        for (std::size_t from = olds.size(); from-- > 0;) {
            Slot& old = olds[from];
            const auto found = std::ranges::find_if(news, [&](const Slot& each) {
                return !old.isMatched && !each.isMatched && each.name == old.name &&
                       (mayChangeClass || each.declarer == old.declarer);
            });
            if (found != news.end()) {
                old.isMatched = found->isMatched = true;
                conversion.moves.push_back({from, static_cast<std::size_t>(found - news.begin())});
            } else if (mayChangeClass && !old.isMatched) {
                conversion.removals.push_back({from, vm_.symbols.intern(old.name)});
            }
        }
    }
    return conversion;
}

RemovedValues Reshaper::convertAll(const Conversions& conversions) {
    // Compiled code may have done without some of the objects.
    vm_.scheduler.processes().forEach([&](Process& process) {
        if (process.state != ProcessState::Ended) unfoldInvalidCalls(vm_, process);
    });
    std::vector<Replacement> replacements;
    vm_.collector.forEachObject([&](Object* object) {
        if (conversions.contains(object->classIndex())) {
            replacements.push_back({object, Value::nil()});
        }
    });
    if (replacements.empty()) return {};
    const Users users = findUsers(conversions);
    for (auto& [old, made] : replacements) {
        made = convert(old, conversions.at(old->classIndex()))->value();
    }
    vm_.collector.replace(replacements);

    RemovedValues removed;
    for (const auto& [old, made] : replacements) {
        const auto running = users.find(old);
        for (const Removal& removal : conversions.at(old->classIndex()).removals) {
            const auto run = {made, removal.name, old->slot(removal.from)};
            const auto namesIt = [&](const LinkedMethod* method) {
                return mentions(*method, nameOf(removal.name));
            };
            if (!old->slot(removal.from).isNil()) removed.all.insert(removed.all.end(), run);
            if (running != users.end() && std::ranges::any_of(running->second, namesIt)) {
                removed.inUse.insert(removed.inUse.end(), run);
            }
        }
        // The old object stays until collected, and no later change may take it for an instance.
        const Shape shape = old->shape();
        old->setShape(Shape(ClassIndex::None, shape.format(), shape.slotCount()));
    }
    return removed;
}

/// For each object that loses a variable, the methods whose frames or blocks have it as self.
Reshaper::Users Reshaper::findUsers(const Conversions& conversions) {
    const auto loses = [](const auto& entry) { return !entry.second.removals.empty(); };
    Users users;
    if (std::ranges::none_of(conversions, loses)) return users;
    const auto add = [&](const Code& code, Value self) {
        if (!code.function.needsSelf || !self.isObject()) return;
        const auto found = conversions.find(self.asObject()->classIndex());
        if (found != conversions.end() && loses(*found))
            users[self.asObject()].insert(&code.method);
    };
    vm_.collector.forEachObject([&](Object* object) {
        if (object->format() != Format::Closure) return;
        const Closure closure(object->value());
        add(closure.code(), closure.self());
    });
    vm_.scheduler.processes().forEach([&](Process& process) {
        if (process.state == ProcessState::Ended) return;
        for (const Activation call : process.stack.top()) {
            add(call.code(), call.self());
        }
    });
    return users;
}

Object* Reshaper::convert(Object* old, const Conversion& conversion) {
    const Shape shape = vm_.classes.at(old->classIndex()).shape;
    const Age age = old->has(Object::Old) ? Age::Old : Age::Young;
    Object* made = nullptr;
    if (shape.isIndexable() && shape.format() == conversion.oldShape.format()) {
        // A string that was widened stays so, and its first word of elements is a reference.
        const Shape actual(shape.classIndex(), old->format(), shape.slotCount());
        const std::size_t tail = old->byteSize() - ((1 + old->slots().size()) * sizeof(Value));
        made = vm_.heap.allocateUnfilled(actual, actual.byteSize(old->length()), age);
        std::ranges::fill(made->slots(), Value::nil());
        std::memcpy(made->words() + shape.slotCount(), old->words() + old->slots().size(), tail);
    } else {
        made = vm_.heap.allocate(shape, 0, age);
    }
    made->setHash(old->hash());
    for (const Object::Flag flag : {Object::ReadOnly, Object::Pinned}) {
        if (old->has(flag)) made->set(flag);
    }
    for (const auto [from, to] : conversion.moves) {
        made->slot(to) = old->slot(from);
    }
    vm_.heap.noteStores(made, made->references());
    return made;
}

void Reshaper::refill(Vm& vm, std::span<const Value> removed) {
    for (; removed.size() >= 3; removed = removed.subspan(3)) {
        const Value holder = removed[0];
        if (!holder.isObject() || !Symbol::accepts(removed[1])) continue;
        if (const auto slot = vm.classes.classOf(holder).slotOf(nameOf(removed[1]))) {
            vm.heap.store(holder.asObject(), holder.asObject()->slot(*slot), removed[2]);
        }
    }
}

Array makeArrayPastLimit(Heap& heap, std::span<const Value> elements) {
    Object* array = heap.allocateUnfilled(kArrayShape, kArrayShape.byteSize(elements.size()));
    array->slot(0) = Value::integer(static_cast<std::int64_t>(elements.size()));
    std::ranges::copy(elements, array->words() + 1);
    heap.noteStores(array, array->references());
    return Array(array->value());
}

}  // namespace spyglass
