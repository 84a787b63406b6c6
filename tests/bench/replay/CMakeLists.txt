add_executable(bench-replay main.cpp DenseReplay.cpp HeapMeter.cpp)
target_link_libraries(bench-replay PRIVATE fangkuai_formats fangkuai_support)
