// Two VMs on two threads. They share nothing, so each counts its half of the primes with no lock.
#include <spyglass.h>

#include <cstdlib>
#include <future>
#include <iostream>

namespace {

constexpr const char* kScript = R"(
    Object subclass: PrimeCounter [
        PrimeCounter class >> from: first to: last [
            | boss |
            boss := Processor activeProcess.
            0 to: 3 do: [:offset |
                [boss send: ((first + offset to: last by: 4) count: [:each | each isPrime])] spawn].
            ^(1 to: 4) inject: 0 into: [:sum :each | sum + Process receive]
        ]
    ]
)";

int countPrimes(int first, int last) {
    spyglass::Machine machine;
    machine.evaluate(kScript);
    return machine.global("PrimeCounter").send("from:to:", first, last).as<int>();
}

}  // namespace

int main() try {
    auto low = std::async(std::launch::async, countPrimes, 1, 50'000);
    auto high = std::async(std::launch::async, countPrimes, 50'001, 100'000);
    const int count = low.get() + high.get();
    std::cout << count << " primes up to 100,000\n";
    return count == 9592 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const spyglass::Error& error) {
    std::cerr << error.report();
    return EXIT_FAILURE;
}
