fangkuai_add_tests(course
    TESTS CourseTest OpenerTest
    LINKS fangkuai_course)
