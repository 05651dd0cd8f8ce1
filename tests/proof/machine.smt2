; What the traced code needs to know of C++.
(define-fun int64 ((a Int)) Bool (<= -9223372036854775808 a 9223372036854775807))
(define-fun quotient ((a Int) (b Int)) Int (ite (< a 0) (- (div (- a) b)) (div a b)))

; An exception is a result that no 64-bit value can be taken for.
(define-fun out-of-range () Int -100000000000000000000)
(define-fun invalid-argument () Int -200000000000000000000)
