// Every class of one VM, by index, and the lookup of methods. A library class is made when it is
// first named, and a library method is decoded when it is first looked up.
//
// A class of the program's is freed once nothing holds it: no variable, instance, subclass or code.
// So C++ that keeps a Class while guest code runs must keep a Root of its object too.
//
// Change classes and methods through runtime/loader, which keeps code and caches in step.
#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "vm/classes/class.h"
#include "vm/classes/symbol_table.h"
#include "vm/heap/roots.h"

namespace spyglass {

struct FoundMethod {
    Class* owner = nullptr;
    Method* method = nullptr;

    explicit operator bool() const { return method != nullptr; }
};

class ClassTable {
public:
    ClassTable(Heap& heap, SymbolTable& symbols, LibraryImage library);

    [[nodiscard]] Class& at(ClassIndex index) { return classes_[static_cast<std::size_t>(index)]; }
    [[nodiscard]] Class& classOf(Value value) { return at(classIndexOf(value)); }

    /// The class or metaclass whose guest object this is, or null.
    [[nodiscard]] Class* fromObject(Value value) {
        if (!value.isObject()) return nullptr;
        // A class's hash is its index. Asking the deque for its size is slow, and is not needed
        // below the index of a metaclass.
        const std::size_t index = value.asObject()->hash();
        const auto metaclass = static_cast<std::size_t>(value.asObject()->classIndex());
        if (index >= metaclass && index >= classes_.size()) return nullptr;
        Class& side = classes_[index];
        return side.object == value ? &side : nullptr;
    }

    [[nodiscard]] const LibraryImage& library() const { return library_; }

    /// Null if the library has no class of that name.
    Class* libraryClass(std::string_view name);

    /// Makes a class and its metaclass, with no methods.
    Class& make(const ClassDefinition& definition, Class* superclass);

    /// Gives a class a new superclass. Call layOut() on it and all below it afterwards.
    void setSuperclass(Class& instanceSide, Class* superclass);

    /// Works out one side's variables and shape from its superclass's and its own.
    static void layOut(Class& side);

    [[nodiscard]] bool isFull() const {
        return vacant_.empty() && classes_.size() + kLibraryRoom > kMaxClassIndex;
    }

    /// One more than the highest index.
    [[nodiscard]] std::size_t size() const { return classes_.size(); }

    /// The direct subclasses of an instance side, those of the library included.
    const std::vector<Class*>& subclassesOf(Class& instanceSide);

    /// Null unless this very class defines the selector.
    Method* ownMethod(Class& side, Value selector);

    /// The entry for a selector, which is made if there is none. Add methods only through this.
    Method& placeFor(Class& side, Value selector) {
        heap_.keepAlive(selector);
        return side.methods[selector];
    }

    /// The selectors that this very class defines, in no order.
    std::vector<Value> selectorsOf(Class& side);

    FoundMethod lookup(Class* start, Value selector);

    /// Both sides of every class made so far.
    template <typename Visitor>
    void forEach(const Visitor& visit) {
        for (auto index = static_cast<std::size_t>(ClassIndex::SmallInteger);
             index < classes_.size(); ++index) {
            Class& side = classes_[index];
            if (!side.isVacant() && !heap_.isDead(side.object)) visit(side);
        }
    }

    void visitRoots(RootVisitor& visitor);

    /// Marking is over. Until dropUnmarked() has answered true, lists of subclasses may lead to the
    /// dead, so whoever follows one calls hideDead() first.
    void beginDropping();
    bool dropUnmarked(Budget& budget);
    void hideDead();

    /// Whether any has been freed whose index the caches may still hold. Once they do not, reuse().
    [[nodiscard]] bool hasFreed() const { return !freed_.empty(); }
    void reuse();

    /// The memory of the program's classes and methods, as dropUnmarked() found it.
    [[nodiscard]] std::size_t heldBytes() const { return heldBytes_; }

private:
    /// Indices that user classes leave free, so that a library class can always be made.
    static constexpr std::size_t kLibraryRoom = 8192;

    static constexpr std::size_t kDone = ~std::size_t{0};

    Class& reserve();
    bool pruneSubclasses(Budget& budget);
    void vacate(Class& instanceSide);
    void fill(Class& made, const ClassDefinition& definition, Class* superclass);
    Value makeObject(Shape shape, ClassIndex standsFor);

    Heap& heap_;
    SymbolTable& symbols_;
    LibraryImage library_;
    std::deque<Class> classes_;
    NameMap<Class*> libraryClasses_;
    std::vector<Class*> freed_;
    std::vector<Class*> vacant_;
    std::size_t prunedCount_ = kDone;  ///< The indices whose lists of subclasses have no dead.
    std::size_t droppedCount_ = kDone;
    std::size_t heldBytes_ = 0;
};

}  // namespace spyglass
