# Model-labelled, product by product, from pooled titles. A tag is a digest of a product's id.
- {interests: [afternoon tea],
   fit: "0ad8e3 31f8a6 3dbe72 418ede 4825d4 4c0d7a 5666a9 599a17 61d847 652fa6 752c49 7db421 92bfe4 ad350a bd33a8 ca7046 ea48f0 fb4186",
   unfit: "075a09 1163f8 e13d28"}
- {interests: [baking cupcakes], ceiling: 10,
   fit: "0089c8 222dc6 3514fc 3f935e 3ff687 4d2c04 68c16d 6b327a 74c72c 987a73 a48f07 bcd03d ecd72d f29a5c fa7b6f",
   unfit: "16a669 591592 b2efe1 bdebce c13939 cfd20f ebaf8c"}
- {interests: [growing vegetables],
   fit: "2e0f43 83008f 8e7925 988c16 cac013 e464e6 f492e0 faa225 0cb310 5e85c6 9a0420 ba5d53 e6b277",
   unfit: "318529 32bc89 7b4c48 aa9161 c769f2"}
- {interests: [arts and crafts], ceiling: 8,
   fit: "09362c 1191ac 306760 52e0f7 59045d 801cb8 8d5f12 90d547 ad6638 b48bdf b6517f d19be7 db65e6 f999ea",
   unfit: "13091c 1960a9 1e9cd8 3e69ff 40c350 98332e a9b7b5 aa23a3 adc855 b828b3 bb1b67 bf90d8 d5aa9b fb23e1"}
- {interests: [woodland animals],
   fit: "241078 317969 4131c5 920b28 9566a7 9e888b c4e18c c502ef d85167 fb23e1 7a3108 8ebe33 d691cb",
   unfit: "040cb1 06ec36 200eba 317124 38d4f5 a9a925 ade177 dddc93 3e3ea9"}
- {interests: [owls, butterflies],
   fit: "187c08 1b0f06 3be284 5b9112 5e9997 668911 66957e 697d94 858836 888074 920b28 920fab 924661 97aafc b5e5bd b6cb17 b7b98f cc55f5 f8afdc",
   unfit: ""}
- {interests: [jigsaw puzzles, board games],
   fit: "165909 272454 41872f 48ae20 5019dd 58ba41 6bf8b7 77f606 836974 88e9f7 9e888b b3158a bf41d6 c3df3d c67159 e685ca",
   unfit: "15c748 97f56a"}
- {interests: [keeping a diary],
   fit: "055a7b 1af8f7 463305 6aceb4 8ac135 c54ca4 fcfbde 0e5be2 3053b2 56cafa 6b867f d37f55 381698 64ec24",
   unfit: "0593d7 128818 325011 4b27fa 5e956d 6bf44b 705e52 7b91f2 afacf7 ba5d53 d3579b d3b88b e8ba43 65838a e19dd5"}
- {interests: [hearts], dislikes: [pink],
   fit: "134e56 197dd2 1a53e7 3881c0 68f44e 6ac220 798202 95a725 a45271 c10214 d3d916 dd2dac de77fc e22e9b f21edd f44971 f6a8d1 fbcf12 fd5164",
   unfit: ""}
- {interests: [roses], ceiling: 10,
   fit: "0ef215 2363be 5cc99f 5d19a8 5e85c6 6db8f3 762cde 7aa8a1 7d606f 8ef67f 96d420 984b93 a173a7 bc430a c5962f c76ed6 cd850e d20d81 d6debb d8127d f65aef fd0942",
   unfit: "9f376f"}
- {interests: [all things British],
   fit: "15e44e 1e1fa0 49bab5 61f3ca 9171b7 95c5fd 96355a ce6001 eb97a5 f1326a f8aa6c 1c258a 6f08ad fb012a",
   unfit: "4db0b8 ef1f4d f3d4a7"}
- {interests: [candlelight],
   fit: "1623d7 1d712f 31700c 35395a 47c1af 5c93d9 ad4074 ceee19 db1ba3 dba485",
   unfit: ""}
- {interests: [long baths],
   fit: "23785c 27dc93 35ed6f 4dc7ec 8a9c0c 8b44e1 af6b77 dacf52 df5abc ed9223",
   unfit: "3674eb 6fbe94 8bfd57 8f49ca a6ea5c ad350a c8bb96 ecda81 f3b61a"}
- {interests: [throwing parties], ceiling: 5,
   fit: "17e6e1 202d1a 26313b 49b3e9 6d3809 6efcbb 6fa342 70776d a8fb3d b2011b bbe0b5 bd33a8 ceb06e dfd555 e29153 fba399 ff8565 3bf365 9c1a75",
   unfit: "15c748 75d4ad d628be"}
- {interests: [farm animals],
   fit: "06ec36 200eba 317124 4131c5 9f56d3 dddc93 423998 aa9161 b4a889 c21e61 d0e4a0",
   unfit: "241078 6072fd c4e18c d85167 e685ca f52178 fb23e1"}
- {interests: [costume jewellery], ceiling: 10,
   fit: "0e0e63 25785c 31bef1 35d6a0 475da8 4898c6 562632 5db9e4 7ca325 9d6863 a9b1bd a9e966 b1dcf6 ba7aca bc5b72 d80729 dc0bff df382a f705c0 fd7011",
   unfit: ""}
- {interests: [decorating her home], floor: 5,
   fit: "0497e3 19600f 3ad189 3bc7a3 48fa73 4a93d3 502515 587284 6648f4 6c9b67 6f1ae5 82763c 8bd92d 97a2c9 98332e 9e7731 bf1579 d346a4 e29edb e3f856 ea8b29 f78a2e 77ec51",
   unfit: "4d5e15 d5141e"}
- {interests: [old-fashioned toys],
   fit: "5019dd 5092e5 598e33 6422a5 e99a78 fd6285",
   unfit: "00b78c 0b21b5 2585a6 2e4ea9 334dbb 390ff0 3fbf95 531f3b 6183d7 747358 86c89d 98d26d c7c5b7 e480e2 f1d6c3 f21de8"}
- {interests: [sending letters],
   fit: "23ff89 c0eed5 05fd73 2b5d03 4dfff7 59d90e 8e78d2 f637a4",
   unfit: "07bd42 14c284 2e9be1 5bfc64 62be39 7fdde8 a1c3b6 adf809 aff4ff b2237e d28efd e1321c e6519c edc64f f76cdd 3053b2 6aceb4 6b867f d3a375"}
- {interests: [cats, dogs],
   fit: "043146 096e5e 1afe34 1f2ed5 237e04 32953e 4b4463 68a71e 6ea219 70e3c7 87410d 8e176e 96e1d3 addbc4 ade177 b4551a cd3ec4 cd5ba6 d01aec decfef f52178",
   unfit: "5e498f"}
- {interests: [eating outdoors],
   fit: "2ce92c 3bacdf 7323d6 82cd9d ab3007 ca64d0 dab912",
   unfit: "01dfa4 0caf2f 30571d 38d4f5 6da572 9e52c9 aaf6c8 ce6001 d8c690 dfd128 e0be48 eae056 b6cb17"}
- {interests: [gardening, birds], ceiling: 15,
   fit: "098730 16c4a4 38d4f5 41aea9 5e85c6 6da572 77b48f 85d5a0 8e7925 9191cf af0a50 c9a572 cac013 cb9ee1 cc25b3 d686e2 e0be48 eee30a f1c105 f2dfec",
   unfit: "c769f2"}
- {interests: [stars],
   fit: "0a7b28 1b28ff 1bb054 1f9d68 2d07e5 4583f7 6728d7 6b574f 7de58b 82af11 839de4 9b2442 a9141b b0227b b77172 bc88b8 cb6cda e90494 f0f70a f427de",
   unfit: ""}
- {interests: [colouring],
   fit: "08660a 0d5915 a4b14b db202b f81a8f 577486",
   unfit: "2837e6 433e50 4b22fd 53d118 6158e8 6fab5d 75b7ad 7ad1dc 87b145 aa0a35 b130ec c6bb7e e01154 e29153 e4da9a ee5f1a ee90a1"}
- {interests: [お菓子作り],
   fit: "0089c8 0f7f9a 3514fc 4d2c04 55eede 5e7ac1 8106cb d99161 fbf3f6",
   unfit: "14a8dc 55da06 5e09f7 5e0e6a 608c5f 80aa2e b2efe1 cfec3a d5ac83 ed0374"}
- {interests: [紅茶], ceiling: 15,
   fit: "0ad8e3 2665e5 3dbe72 418ede 4825d4 4c0d7a 5666a9 58f7bf 61d847 652fa6 673d57 8fad43 92bfe4 ae202e ca7046 fb4186",
   unfit: "c77629"}
- {interests: [クリスマス], ceiling: 5,
   fit: "1b56f4 49d74b 4ec7ae 529c7c 59045d 6cf711 abff0f becfe1 d102af d8b2b7 f356d4 fb058c",
   unfit: "bf41d6"}
- {interests: [動物],
   fit: "200eba 241078 317124 4131c5 4a60fb 8d16c2 8ebe33 9e888b 9f56d3 ade177 c4e18c c502ef d85167 dddc93 f52178 fb23e1 ca4d63",
   unfit: ""}
- {interests: [花柄],
   fit: "14dc63 29a91a 68afe2 7aa8a1 7ccf7c 9d8b63 a173a7 a5c92d b0f38f b130ec b3b647 ba5053 c88efa c9eb31 d20d81 d8a247 ed1697",
   unfit: "784527 eed811"}
- {interests: [インテリア], floor: 5,
   fit: "12eb66 2f984d 3bc7a3 502515 5bfc64 5d4264 6c9b67 715776 a26408 b6cb17 ba7d56 bae5df c6fa96 df5abc e1584e f74087",
   unfit: "14a8dc"}
- {interests: [お絵かき],
   fit: "0d5915 0f170c 15a67c 2fce9e 3fd2bf 5fc848 65838a 89f2e8 8c5e29 f27965",
   unfit: "14a8dc 27f454 59d90e afa99b bf90d8 c008da c6832e ea9517 f637a4 f9b26a"}
- {interests: [アロマ],
   fit: "3fbe28 54859f 554c72 5ca019 6aab9a 8d9505 a173a7 b3e6ca c6020d",
   unfit: "14a8dc 334ab2 59d90e 5a0c1a 71b95c 9027d0 ad34dc afa99b b405cd c6832e f637a4 565923"}
- {wants: [a wall clock],
   fit: "097ecd 0c7840 135d39 52d039 563b3e 5ed37e 70f2aa 740234 77ad05 7f3048 86e990 884235 9773e9 a3bcfa baa46b efc399",
   unfit: ""}
- {wants: [a shopping bag],
   fit: "0132a1 079f29 09ccee 58bd83 61f3ca 690596 6cf6bc 71b02f 815fc1 dacfc6 db8125 e9fd6f fb5115",
   unfit: "0af115 21f8d9 2c9bf6 52e82a 5505b8 72daa9 78f115 a3bec2 a4c049 fe90b6"}
- {wants: [tea light holders],
   fit: "08b676 15c805 1b2cd2 1e6f30 2175dd 2b57a3 466c3d 5030ab 689020 6a27db 6cc01e 703b5a 792537 81ce44 d59a90 f329dc fb6090 fcfd3c",
   unfit: "2665e5 3accd4 3dbe72 4c0d7a ae133a af0ba6 c66d52 ca7046"}
- {wants: [a picture frame], dislikes: [metal],
   fit: "16227f 2782e7 375ee5 5871a8 595a8c 6e22b0 9507fd a697fd ace92c b12778 cf617f e08787 ea8b29",
   unfit: "056a8b 272454 3ce053 543ef7 7d7e11"}
- {wants: [hair clips],
   fit: "038ed4 050d6e 0c72f4 382f39 3dee79 4210e1 45ffe7 7ae816 8a3c1b 9c3e6e bab5f9 c3f333 e48371 ebddef ffdcce",
   unfit: "069673 1b28ff 93267d c551de cdb51b"}
- {wants: [a storage tin],
   fit: "1f3f0f 27a193 2f9bbc 75982d 784874 8b1b88 9a6878 abf87b ca48cb eb9129",
   unfit: "1d3873 205e18 232219 23e1bb 502764 525336 52ebb9 5b9866 6473d5 75edc4 83008f a4ffea d22ad5"}
- {wants: [fridge magnets],
   fit: "82bb47 83af95 889854 967e3c 9f981e a2a11e beb48e c2d2d8 c87b39 cd153d d87c4f eb3127",
   unfit: ""}
- {wants: [a cuddly toy],
   fit: "00b78c 0b21b5 1ef2c7 390ff0 3d5fed 3fbf95 4a0e3a 5092e5 5854e9 6422a5 668911 758e08 924661 95a84b a6ea5c 0d543a b63914",
   unfit: "0973b5 334dbb 98d26d c7c5b7 f1d6c3"}
- {wants: [birthday cards],
   fit: "00550c 0bb8c8 1ae53d 1e385d 2c4928 51a13d 58e287 5dd60d 7579ed 76107b 7b450a 9d173c c81851 d57668 dd4427",
   unfit: "8e79b7"}
- {wants: [a glass necklace],
   fit: "0ca418 3472cf 3d3474 573745 5bf9f3 5cce10 6312a9 7279b5 77c9dc 92af92 9ccf69 a7bab4 e78464 ea4600 eea54a",
   unfit: "25785c 4898c6"}
- {wants: [christmas tree decorations],
   fit: "0cc3b6 114e30 24b42d 323424 39e3e7 4ea03d 6b25e4 7b0644 abff0f e518da d102af",
   unfit: "0d6491 15c805 1db3cf 22c1f6 7e9f73 f356d4 3a8c54 49a337"}
- {wants: [a funny sign],
   fit: "130104 2585a6 2e029a 8aeaba 962e1d 975096 a8758c e6854d fa1989",
   unfit: "08dcb0 110743 16a669 27f454 49b3e9 526efa a5d2b6 c13939 ca6a4b e66746 ebaf8c fdfe1a ff4796"}
- {wants: [coat hooks],
   fit: "02e456 1e5f70 2cdaa8 531f3b 6183d7 6fbe94 8d554b dcd7f2 e480e2 e8af31 057a1b c02fdf cc1c58",
   unfit: "0ff194 3f55f7 681ba8 c1aef9 cafb70 cb1882 f06e35 0dcd3a"}
- {wants: [a lantern],
   fit: "112950 3344e8 42e51e 5835f3 6b574f 82af11 8ec22c 9a9197 a25d35 ba7d56 be3ea7 c232a0 f74087 f87db1",
   unfit: "c0897b dba485"}
- {wants: [plates],
   fit: "06b555 15eae7 2ba82a 2df131 37614f 42db2a 5f1b4d 6e2e43 79790c 7f4436 832a1c 8ba548 a4480c bdfe0f cc80a4 e00d20 e1599e e8c54f e8d53a",
   unfit: "14a8dc 4c1fa7 c008da c2971d d74519"}
- {wants: [a coin purse],
   fit: "00f193 20e392 22d889 3c6f38 4f94cc 8d8920 9a7dd8 b63cbe bb1e91 cb1882 fed0a0 d0847d dd85d1",
   unfit: "39055c 96b12b ad2408 2c10d5 3b5c1e a142fb c85e73"}
- {wants: [wrapping paper],
   fit: "1b51a2 334dbb 3408df 3d5ab8 4498cc 51a13a 7164d3 78da61 ae4776 b828b3 bc03fe bd4d5d bd7254 e9c799 f20d0a f3ef65 fd0942 ff4039 0c2c23 7dac9c b64a37",
   unfit: "0f964d 87b145 ac0a39 ad0f26 d4fe05 f44971 f7ade5 f870ab fb012a fd9e1d"}
- {wants: [stickers],
   fit: "056a8b 1f2ed5 25b62c 29af14 412147 449401 4e57d6 68f44e 6c6841 6cb032 798202 9566a7 cc55f5 d85167 54f1b6",
   unfit: ""}
- {wants: [coasters],
   fit: "02d0ed 03c0d5 30f112 3cd42d 53dfa8 5f661e 6dd91a 9511cd 95a0ff d080d6 db1b75 e2e57c e76bb2",
   unfit: "75abdb"}
- {wants: [a jug or vase],
   fit: "1e3509 225fa0 48f9b3 762a90 aa3cd9 ad8acb c08e2b c14051 d6debb e2c2a8 e6798d ffe4bb",
   unfit: "2837e6 3e8339 67828c 6f15ca 7ab74a b8a926 fbd9b7"}
- {wants: [クッション],
   fit: "05a98e 31d52b 3bc7a3 587284 847030 8d4e47 8ebe33 ae4bd7 de763c f1d6c3 73ae49",
   unfit: "14a8dc 59d90e 5a0c1a b405cd c008da c02fdf c6832e dcd7f2 dd2dac f637a4"}
- {wants: [ブレスレット],
   fit: "0eb3c4 23b807 28dbc5 58d728 75abdb 7a2858 bc0f7f d087a4 d30a44 e5d4e6",
   unfit: "14a8dc 25785c 334ab2 4898c6 59d90e b405cd c008da c6832e dcd7f2 f637a4"}
- {wants: [ノート], ceiling: 3,
   fit: "056d6e 0c3c8c 0e5be2 1af8f7 2cc784 3053b2 44d803 56cafa 64ec24 7311f2 7949cf 7d490b 7f0256 8ac135 fa8a07",
   unfit: ""}
- {wants: [キャンドル], dislikes: [ピンク],
   fit: "1d712f 2ae074 35395a 38ba26 518bbe 5d48b6 608c5f 732963 89d5ec c0897b c3fdbe d11b76 dba485 f0e9cb",
   unfit: "12eb66 f7ade5"}
- {wants: [湯たんぽ],
   fit: "02d862 33e34d 673d57 9792c5 b6d8fc d78d49 dfca95 e7f011 f64541 fde4eb",
   unfit: "20103b 3674eb 3e8339 522c54 59d90e 7ab74a 8afd9a df5abc fbd9b7 fd40b4"}
- {wants: [鏡],
   fit: "1296dd 323b88 6a74fd 832143 93ae16 9e7731 c6fa96 ce9625 d8dd6c d95f39 e58c90 eeee1f f85887",
   unfit: ""}
