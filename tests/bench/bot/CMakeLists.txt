add_executable(bench-bot Bench.cpp)
target_link_libraries(bench-bot PRIVATE fangkuai_bot_support)

add_executable(tune-bot Tune.cpp LeastSquares.cpp SampleGenerator.cpp WeightsFile.cpp)
target_link_libraries(tune-bot PRIVATE fangkuai_bot_support)

add_executable(train-bot ConsoleGames.cpp MatchGames.cpp Train.cpp)
target_link_libraries(train-bot PRIVATE fangkuai_bot_support)
# Sums of floats are vectorised only if their order may change.
target_compile_options(train-bot PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-ffast-math>)
target_link_options(train-bot PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-ffast-math>)

add_executable(tune-frames TuneFrames.cpp)
target_link_libraries(tune-frames PRIVATE fangkuai_bot)
