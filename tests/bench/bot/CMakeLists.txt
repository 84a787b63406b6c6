add_executable(bench-bot Bench.cpp)
target_link_libraries(bench-bot PRIVATE fangkuai_bot_support)

add_executable(tune-bot Tune.cpp LeastSquares.cpp SampleGenerator.cpp WeightsFile.cpp)
target_link_libraries(tune-bot PRIVATE fangkuai_bot_support)

add_executable(tune-frames TuneFrames.cpp)
target_link_libraries(tune-frames PRIVATE fangkuai_bot)
