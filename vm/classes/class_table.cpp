#include "vm/classes/class_table.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "vm/classes/cell.h"

namespace spyglass {
namespace {

struct KernelClass {
    std::string_view name;
    bool instantiable;
};

constexpr std::array kKernelClasses{
#define SPYGLASS_KERNEL_ROW(name, instantiable) KernelClass{#name, instantiable},
    SPYGLASS_KERNEL_CLASSES(SPYGLASS_KERNEL_ROW)
#undef SPYGLASS_KERNEL_ROW
};

bool allowsInstances(ClassIndex index) {
    if (index >= ClassIndex::FirstOrdinary) return true;
    return kKernelClasses[(static_cast<std::size_t>(index) / 2) - 1].instantiable;
}

Format formatOf(const Class& side) {
    const Format inherited =
        side.superclass == nullptr ? Format::Fixed : side.superclass->shape.format();
    if (side.index == ClassIndex::String || inherited == Format::Text) return Format::Text;
    switch (side.layout) {
        case Layout::Inherited: return inherited;
        case Layout::Pointers: return Format::Pointers;
        case Layout::Weak: return Format::Weak;
        case Layout::Ephemeron: return Format::Ephemeron;
        case Layout::Bytes: return Format::Bytes;
        case Layout::Words: return Format::Words;
        case Layout::DoubleWords: return Format::DoubleWords;
    }
    return inherited;
}

/// What counts against the heap's limit. A method's figure includes its definition.
constexpr std::size_t kBytesPerClass = 2 * sizeof(Class);
constexpr std::size_t kBytesPerMethod = 1024;

Side sideOf(const Class& side) {
    return side.isMeta() ? Side::Class : Side::Instance;
}

}  // namespace

ClassTable::ClassTable(Heap& heap, SymbolTable& symbols, LibraryImage library)
    : heap_(heap), symbols_(symbols), library_(library) {
    reserve();  // ClassIndex::None
    for (const KernelClass& kernel : kKernelClasses) {
        libraryClasses_.emplace(kernel.name, &reserve());
    }
    for (const KernelClass& kernel : kKernelClasses) {
        if (libraryClass(kernel.name) == nullptr) {
            throw std::logic_error("the library has no class " + std::string(kernel.name));
        }
    }
}

Class& ClassTable::reserve() {
    if (!vacant_.empty()) {
        Class& reused = *vacant_.back();
        vacant_.pop_back();
        return reused;
    }
    const auto index = static_cast<std::uint32_t>(classes_.size());
    classes_.resize(classes_.size() + 2);
    Class& instanceSide = classes_[index];
    Class& classSide = classes_[index + 1];
    instanceSide.index = ClassIndex{index};
    classSide.index = ClassIndex{index + 1};
    instanceSide.otherSide = &classSide;
    classSide.otherSide = &instanceSide;
    return instanceSide;
}

Class* ClassTable::libraryClass(std::string_view name) {
    const auto known = libraryClasses_.find(name);
    Class* made = known == libraryClasses_.end() ? nullptr : known->second;
    if (made != nullptr && made->libraryEntry) return made;

    const auto entry = library_.findClass(name);
    if (!entry) return nullptr;
    const ClassDefinition definition = library_.readClass(*entry);
    Class* superclass = libraryClass(definition.superclass);
    if (made == nullptr) made = libraryClasses_.emplace(name, &reserve()).first->second;
    made->scope = Scope::Library;
    fill(*made, definition, superclass);
    made->libraryEntry = entry;  // Last, so that one which ran out of memory is filled again.
    return made;
}

Class& ClassTable::make(const ClassDefinition& definition, Class* superclass) {
    // It counts for more than its size, since hideDead() may have to pass a cycle's dead at once.
    // And in a large heap, cycles are so rare that the indices could run out between two.
    const bool isCrowded = vacant_.empty() && classes_.size() > kMaxClassIndex / 2;
    heap_.noteExternal(kBytesPerClass * (isCrowded ? 256 : 4));
    Class& made = reserve();
    fill(made, definition, superclass);
    return made;
}

void ClassTable::fill(Class& made, const ClassDefinition& definition, Class* superclass) {
    Class& meta = made.classSide();
    made.name = definition.name;
    made.comment = definition.comment;
    made.package = definition.package;
    made.isTrait = definition.kind == ClassDefinition::Kind::Trait;
    made.layout = definition.layout;
    made.pools = definition.pools;
    made.ownVariables = definition.instanceSide.variables;
    meta.ownVariables = definition.classSide.variables;
    for (const ClassVariableDefinition& variable : definition.classVariables) {
        made.classVariables.emplace(variable.name, Cell::make(heap_, Value::nil()).value());
    }
    setSuperclass(made, superclass);
    layOut(made);
    layOut(meta);
    made.object = makeObject(meta.shape, made.index);
    meta.object = makeObject(Shape(ClassIndex::Metaclass, Format::Fixed), meta.index);
}

Value ClassTable::makeObject(Shape shape, ClassIndex standsFor) {
    Object* object = heap_.allocate(shape, 0, Age::Old);
    object->set(Object::Pinned);
    object->setHash(static_cast<std::uint32_t>(standsFor));
    return object->value();
}

void ClassTable::setSuperclass(Class& instanceSide, Class* superclass) {
    if (instanceSide.superclass != nullptr) {
        std::erase(instanceSide.superclass->subclasses, &instanceSide);
    }
    instanceSide.superclass = superclass;
    if (superclass == nullptr) {
        instanceSide.classSide().superclass =
            &at(instanceSide.isTrait ? ClassIndex::Trait : ClassIndex::Class);
    } else {
        instanceSide.classSide().superclass = &superclass->classSide();
        superclass->subclasses.push_back(&instanceSide);
        heap_.keepAlive(superclass->object);
    }
}

void ClassTable::layOut(Class& side) {
    const Class* superclass = side.superclass;
    side.variables.clear();
    if (superclass != nullptr) side.variables = superclass->variables;
    std::ranges::copy(side.ownVariables, std::back_inserter(side.variables));
    side.instantiable = !side.isMeta() && !side.isTrait && allowsInstances(side.index) &&
                        (superclass == nullptr || superclass->instantiable);

    // String is abstract. Its instances, and WideString's, are ByteStrings until they are widened.
    const bool makesByteStrings =
        side.index == ClassIndex::String || side.index == ClassIndex::WideString;
    side.shape = Shape(makesByteStrings ? ClassIndex::ByteString : side.index, formatOf(side),
                       static_cast<unsigned>(side.variables.size()));
}

const std::vector<Class*>& ClassTable::subclassesOf(Class& instanceSide) {
    hideDead();
    if (instanceSide.libraryEntry) {
        for (const std::string_view name : library_.subclassNames(instanceSide.name)) {
            libraryClass(name);
        }
    }
    return instanceSide.subclasses;
}

Method* ClassTable::ownMethod(Class& side, Value selector) {
    if (const auto known = side.methods.find(selector); known != side.methods.end()) {
        return known->second.definition ? &known->second : nullptr;
    }
    const auto& entry = side.instanceSide().libraryEntry;
    if (!entry) return nullptr;
    MethodPointer definition = library_.readMethod(*entry, sideOf(side), nameOf(selector));
    if (!definition) return nullptr;
    return &(placeFor(side, selector) = {std::move(definition), Scope::Library,
                                         Method::Origin::Definition});
}

std::vector<Value> ClassTable::selectorsOf(Class& side) {
    std::vector<Value> selectors;
    for (const auto& [selector, method] : side.methods) {
        if (method.definition) selectors.push_back(selector);
    }
    if (const auto& entry = side.instanceSide().libraryEntry) {
        for (const std::string_view name : library_.selectors(*entry, sideOf(side))) {
            const Value selector = symbols_.intern(name);
            if (!side.methods.contains(selector)) selectors.push_back(selector);
        }
    }
    return selectors;
}

FoundMethod ClassTable::lookup(Class* start, Value selector) {
    for (Class* each = start; each != nullptr; each = each->superclass) {
        if (Method* method = ownMethod(*each, selector)) return {each, method};
    }
    return {};
}

void ClassTable::visitRoots(RootVisitor& visitor) {
    forEach([&](Class& side) {
        visitor.visit(side.object);
        for (auto& [name, cell] : side.classVariables) {
            visitor.visit(cell);
        }
        for (const auto& entry : side.methods) {
            Value selector = entry.first;
            visitor.visit(selector);
        }
    });
}

void ClassTable::beginDropping() {
    prunedCount_ = droppedCount_ = heldBytes_ = 0;
}

bool ClassTable::pruneSubclasses(Budget& budget) {
    const auto isDead = [&](const Class* each) { return heap_.isDead(each->object); };
    for (; prunedCount_ < classes_.size(); prunedCount_ += 2) {
        if (budget.isSpent()) return false;
        std::vector<Class*>& subclasses = classes_[prunedCount_].subclasses;
        budget.spend(Budget::kWorkOfAMiss * (1 + subclasses.size()));
        std::erase_if(subclasses, isDead);
    }
    prunedCount_ = kDone;
    return true;
}

bool ClassTable::dropUnmarked(Budget& budget) {
    if (!pruneSubclasses(budget)) return false;
    for (; droppedCount_ < classes_.size(); droppedCount_ += 2) {
        if (budget.isSpent()) return false;
        Class& each = classes_[droppedCount_];
        const std::size_t methodCount = each.methods.size() + each.classSide().methods.size();
        const bool isDead = heap_.isDead(each.object);
        budget.spend(Budget::kWorkOfAMiss * (isDead ? 16 * (1 + methodCount) : 1));
        if (isDead) vacate(each);
        if (!each.isVacant() && each.scope == Scope::User)
            heldBytes_ += kBytesPerClass + (methodCount * kBytesPerMethod);
    }
    droppedCount_ = kDone;
    return true;
}

void ClassTable::hideDead() {
    Budget endless;
    pruneSubclasses(endless);
}

void ClassTable::vacate(Class& instanceSide) {
    freed_.push_back(&instanceSide);
    for (Class* side : {&instanceSide, instanceSide.otherSide}) {
        *side = Class{.index = side->index, .otherSide = side->otherSide};
    }
}

void ClassTable::reuse() {
    std::ranges::copy(std::exchange(freed_, {}), std::back_inserter(vacant_));
}

}  // namespace spyglass
