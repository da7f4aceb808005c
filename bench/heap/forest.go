// The twin of forest.st. Go has no priorities, so the timer is an ordinary goroutine.
package main

import (
	"fmt"
	"os"
	"runtime"
	"sort"
	"strconv"
	"time"
)

type tree struct{ left, right *tree }

var dropped *tree

func grow(depth int) *tree {
	if depth == 0 {
		return nil
	}
	return &tree{grow(depth - 1), grow(depth - 1)}
}

// keepTime sends how late each of its waits was, once it is told to stop.
func keepTime(stop <-chan bool, result chan<- []int) {
	var lateness []int
	for len(stop) == 0 {
		start := time.Now()
		time.Sleep(time.Millisecond)
		lateness = append(lateness, int(time.Since(start).Microseconds())-1000)
	}
	result <- lateness
}

func main() {
	count, err := strconv.Atoi(os.Args[1])
	if err != nil {
		panic(err)
	}
	forest := make([]*tree, count)
	for index := range forest {
		forest[index] = grow(4)
	}

	stop, result := make(chan bool, 1), make(chan []int)
	go keepTime(stop, result)
	start := time.Now()
	for request := 1; request <= count*5/2; request++ {
		forest[request*1000003%count] = grow(4)
		dropped = grow(6)
	}
	elapsed := time.Since(start)
	stop <- true
	lateness := <-result

	sort.Ints(lateness)
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	fmt.Println(lateness[len(lateness)*99/100], lateness[len(lateness)-1],
		elapsed.Milliseconds(), memory.HeapAlloc)
	runtime.KeepAlive(forest)
}
