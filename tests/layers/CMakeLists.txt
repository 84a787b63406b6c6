fangkuai_add_tests(layers TESTS LayersTest)
