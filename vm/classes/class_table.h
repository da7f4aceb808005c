// Every class of one VM, by index, and the lookup of methods. A library class is made when it is
// first named, and a library method is decoded when it is first looked up.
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
    [[nodiscard]] Class* fromObject(Value value);

    [[nodiscard]] const LibraryImage& library() const { return library_; }

    /// Null if the library has no class of that name.
    Class* libraryClass(std::string_view name);

    /// Makes a class and its metaclass, with no methods.
    Class& make(const ClassDefinition& definition, Class* superclass);

    /// Gives a class a new superclass. Call layOut() on it and all below it afterwards.
    void setSuperclass(Class& instanceSide, Class* superclass);

    /// Works out one side's variables and shape from its superclass's and its own.
    static void layOut(Class& side);

    [[nodiscard]] bool isFull() const { return classes_.size() + kLibraryRoom > kMaxClassIndex; }

    /// The direct subclasses of an instance side, those of the library included.
    const std::vector<Class*>& subclassesOf(Class& instanceSide);

    /// Null unless this very class defines the selector.
    Method* ownMethod(Class& side, Value selector);

    /// The selectors that this very class defines, in no order.
    std::vector<Value> selectorsOf(Class& side);

    FoundMethod lookup(Class* start, Value selector);

    /// Both sides of every class made so far.
    template <typename Visitor>
    void forEach(const Visitor& visit) {
        for (auto index = static_cast<std::size_t>(ClassIndex::SmallInteger);
             index < classes_.size(); ++index) {
            visit(classes_[index]);
        }
    }

    void visitRoots(RootVisitor& visitor);

private:
    /// Indices that user classes leave free, so that a library class can always be made.
    static constexpr std::size_t kLibraryRoom = 8192;

    Class& reserve();
    void fill(Class& made, const ClassDefinition& definition, Class* superclass);
    Value makeObject(Shape shape, ClassIndex standsFor);

    Heap& heap_;
    SymbolTable& symbols_;
    LibraryImage library_;
    std::deque<Class> classes_;
    NameMap<Class*> libraryClasses_;
};

}  // namespace spyglass
