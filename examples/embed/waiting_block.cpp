// A host function calls a guest block, and the block waits on a semaphore. The C++ loop stays where
// it is, on a fiber, while another process runs and signals.
#include <spyglass.h>

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr const char* kScript = R"(
    | ready log total |
    ready := Semaphore new.
    log := OrderedCollection new.

    [3 timesRepeat: [(Delay forMilliseconds: 5) wait. log add: 'signal'. ready signal]] fork.

    total := Warehouse sumOverShelves: [:shelf :count |
        ready wait.
        log add: shelf.
        count * 10].

    log add: total printString; yourself
)";

struct Shelf {
    std::string name;
    int count;
};

}  // namespace

int main() try {
    const std::vector<Shelf> shelves{{"bolts", 1}, {"nuts", 2}, {"washers", 3}};

    spyglass::Machine machine;
    machine.define("Warehouse", "sumOverShelves:", [&](const spyglass::Handle& block) {
        int sum = 0;
        for (const Shelf& shelf : shelves) {
            sum += block.call(shelf.name, shelf.count).as<int>();
        }
        return sum;
    });

    const auto log = machine.evaluate(kScript).as<std::vector<std::string>>();
    for (const std::string& line : log) {
        std::cout << line << '\n';
    }
    const std::vector<std::string> expected{"signal", "bolts",   "signal", "nuts",
                                            "signal", "washers", "60"};
    return log == expected ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const spyglass::Error& error) {
    std::cerr << error.report();
    return EXIT_FAILURE;
}
