fangkuai_add_tests(content
    TESTS CourseTest OpenerTest
    LINKS fangkuai_content)
