// Carries instances and running code across changes to classes.
#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "vm/vm.h"

namespace spyglass {

/// The values of variables that were removed, as runs of three: object, Symbol, value.
struct RemovedValues {
    std::vector<Value> all;    ///< But for those that were nil.
    std::vector<Value> inUse;  ///< Those that a running method or an existing block names.
};

class Reshaper {
public:
    explicit Reshaper(Vm& vm) : vm_(vm) {}

    /// Call this before each change to a class's variables or superclass, and layOut() after.
    void note(Class& changing);

    /// Works out the slots of both sides of a class, and of all the classes below it.
    static void layOut(Class& changed);

    /// Replaces each instance whose layout has changed with one that has the same values by name,
    /// and has code find its variables anew. It takes one pass, however many classes have changed.
    RemovedValues finish();

    /// Puts RemovedValues::all back into objects that have those variables again.
    static void refill(Vm& vm, std::span<const Value> removed);

private:
    /// A class in a superclass chain, and the variables that it declares.
    struct Level {
        const Class* declarer;
        std::vector<std::string> variables;

        friend bool operator==(const Level&, const Level&) = default;
    };

    struct Before {
        Shape shape;
        std::vector<Level> levels;  ///< From the root down.
    };

    struct Move {
        std::size_t from;
        std::size_t to;
    };

    struct Removal {
        std::size_t from;
        Value name;
    };

    struct Conversion {
        Shape oldShape;
        std::vector<Move> moves;
        std::vector<Removal> removals;
    };

    using Conversions = std::unordered_map<ClassIndex, Conversion>;
    using Users = std::unordered_map<Object*, std::unordered_set<const LinkedMethod*>>;

    static std::vector<Level> levelsOf(const Class& side);
    Conversion plan(const Before& before, const Class& side);
    RemovedValues convertAll(const Conversions& conversions);
    Object* convert(Object* old, const Conversion& conversion);
    Users findUsers(const Conversions& conversions);

    Vm& vm_;
    std::unordered_map<ClassIndex, Before> before_;
};

/// A change that has begun must be finished, so this does not stop at the heap's limit.
Array makeArrayPastLimit(Heap& heap, std::span<const Value> elements);

}  // namespace spyglass
