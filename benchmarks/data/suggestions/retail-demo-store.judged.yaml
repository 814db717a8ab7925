# Model-labelled, product by product, from pooled titles. A tag is a digest of a product's id.
- {interests: [fly fishing], ceiling: 80,
   fit: "082aa7 0a77e3 376d00 3dc9df 4661c1 56c1c0 726e2a 842f5e d2e179 e112b5 e20ca6 f6cf8b fac320",
   unfit: "ae15c2 b01a1a cf557c"}
- {interests: [playing the drums], ceiling: 300,
   fit: "0d0204 109aca 2b811e 36392d 5c2f80 6e4428 875491 897804 8c178c 9a6a48 9bb94c a5cabd a6033b b50c20 c2500c d976ab ebd360 f9131d",
   unfit: ""}
- {interests: [making music, coffee],
   fit: "048123 1a2635 37938e 57a319 5d29bc 63c3cb 6a3da4 8f69e5 91b634 922e16 958601 a32478 b55642 b8b65d c64aa1 d22988 d38eb8 da475c e4e02d",
   unfit: "0564f8 22a20a 2865e1 5b3730 89b1d1 daa861"}
- {interests: [succulents], ceiling: 40,
   fit: "1fa702 4bbeb9 56e208 5804a0 5dbf0f 82cfdc 91435e 94a3ea 9fb4b2 a85ed1 b2f603 eaaeb3",
   unfit: "023c9d 3f7a6e 4a2d22 86edf2 93bdc6 a305ae c44b6e f5c873"}
- {interests: [fixing things around the house], ceiling: 100,
   fit: "d8eda6 e794cb 19c7ea 2cc57f 43e693 5b36cb 5c2dc3 9130c2 9a97e6",
   unfit: "15499d 2a8eb6 2c5601 3c904f 407a67 92210b 9462e9 97d44d 9a7ef7 ab0fa7 b4ad5c c3bb90 c66d91 c76c6d dbf20c e0b076 ea030c ee276e 776372 e2c6d3"}
- {interests: [backpacking], ceiling: 150,
   fit: "0144b5 019445 054453 2f39d8 3697e1 3a2652 4a8c75 6f8302 86963c 88fda2 98b7af a9c03d c0778b c76979 d1d867 eca4e1",
   unfit: "448135 51135c 798c79 a66b23 b61cbe c18ce7 c9800b"}
- {interests: [taking photos, travelling],
   fit: "0c4bac 101e30 1697e2 321bf7 46742e 52f4bb 5c93a0 656b05 69a4c1 7480d5 8013bb 85c6d0 8c61c0 9caf90 a41632 ae706e bd5e08 be0c27 cac24e cc3b23 e1daac f6efa6 798c79",
   unfit: "43d67e 2e8943"}
- {interests: [hosting dinner parties], ceiling: 100,
   fit: "06d305 0d46de 1e917e 37afa0 5ebc7b 63cb48 63fbba 685784 75ecc1 78c782 81cff3 884b5a 8c1ca7 92210b 97d44d 992c39 b1dd3c cf5727 d1ca80 d84049 dd1f44 f45736",
   unfit: "111a8e 6d9110 9ca666 e3a490 e4a838"}
- {interests: [jazz],
   fit: "089ee2 27e27b 3b3561 6e40d2 718f4e 7db971 9c813a a32478 ac8290 bb776f c094a4 c33024 e5cbca",
   unfit: "410d90 8f810c ad0018 cd21fd"}
- {interests: [fresh bread],
   fit: "0bd533 3fd244 438c79 4a2d22 6e08af 8b105b 97bc3c c9daed cac3aa e99f4c ecdfb6 f64256 fc9858 c69607",
   unfit: "bdbe6a f223c6 f8e6dd"}
- {interests: [desserts], allergies: [nuts],
   fit: "0229e8 365242 4f3159 574013 5770fa 6bf739 6e7f9d 7998bd 9f0e64 a305ae a56b8e a81100 be7caf c02a64 c44b6e c761cf c7b1fa f1c9f8 f223c6",
   unfit: "165e54 34c3b0 91ba49 d17d1d e56090 ee11ab"}
- {interests: [healthy eating], ceiling: 30,
   fit: "5a3414 5d455e 6ba8bb 7962b5 9e0046 a6f9e9 ade5c3 bf181a cbc5af d9c940 eca52f eff060 f950f8 04a909 165e54 2286ec 4c9875 ca5c55 f7d6a8",
   unfit: "0a4b9f 19ee69 5bec32 9b7efc a2f354 ea6314 f1c9f8"}
- {interests: [spa days],
   fit: "1f071c 241f0c 492882 618196 67344b 7c6f95 8917bc b5e790 bfd38c e6129a ea3de8",
   unfit: "05ab9a 08374c 253a61 2b7bcb 3283c1 54d8dd a55a39 a8cec4 cf0d11 cf539f fec789 ff0887"}
- {interests: [water sports],
   fit: "1699b8 4de2ec 60bff2 80664c 8fccd9 a0940b ba627b dd6a05 588e79",
   unfit: "049007 082aa7 0a58b8 412395 683df4 7b84e0 86ce3c 8be563 8d8a3f 8ffefc 94b993 972a4e 9ce1f6 b426b7 b6818c cc11fd d00437 d3b2c3 db5787 ddef83 faadc8 fac320 3905e8 3b29c9 57f747 64c8c4 aaf100 e922f7 4bca64 81cb3a"}
- {interests: [computers], ceiling: 500,
   fit: "475443 581603 6495a6 675477 72f0e5 a5a518 a5f8bd",
   unfit: "08d8b4 2ba091 679727 920916 99d3db c5de71 dd7ff6"}
- {interests: [home cooking, red wine], ceiling: 80,
   fit: "06d305 0af9b1 1568f6 1fed6d 27fe65 29afc8 34ddaf 40f7e6 63cb48 70fb86 7458a0 75ecc1 849fdd 884b5a b1dd3c c185f8 ef1d5a ff2456 2aa1c2 f68f78",
   unfit: "685784 7bb062 b87890 e16d72 ecdfb6 f9c44c"}
- {interests: [decorating for the holidays], ceiling: 50,
   fit: "151455 361fe6 48ce6a 4d6c9a 4fcb43 50743e 61142d 613222 67b8b5 6a0d4d 7a2c14 7ad257 8a33a6 9ec80d b420eb c22b4a c35e1d c8aed0 d9b7ec e39022 e84327 f1ed3e 057d6d 5d7d38",
   unfit: "adcff5 fd2914"}
- {interests: [boho style],
   fit: "1afe08 1bf2f2 2193ef 229e82 2540cf 33794c 478434 5625d5 5b6de2 5dbf0f 76a23f 97659b 9f9815 c40e50 e0e753 e61845 ee276e fd9e9e",
   unfit: "3f7a6e 93bdc6 fb79a4"}
- {interests: [walking her dog], ceiling: 60,
   fit: "0157af 1f2005 2f0e51 3f7f89 47771e 4b1fb9 5f8052 609e9a 7bef05 a0984c a0dc48 a6c8f4 b6818c",
   unfit: "01df96 53cab4 7de2f6"}
- {interests: [recording podcasts],
   fit: "03181c 0465fe 0755d1 084b9e 2f3e8f 344e13 553e12 6143f2 63c3cb 84a008 87ec51 8bcdc9 befccd c859dd e95e3f ecb33b fe10eb 0e449f",
   unfit: "63ee16 a8469a"}
- {interests: [green tea, houseplants],
   fit: "08ff91 21f739 39b05a 39bc9a 538c7c 56e208 5f0ada 6569a6 68ab71 68be7e 86247d a23c33 a85ed1 ad6e64 afa455 b2f603 b39e54 c25d39 c9f868 d4977f e09ed4 e67ffc ea030c f1ad77 f1efb7",
   unfit: "2c5601"}
- {interests: [working out], ceiling: 120,
   fit: "0e57fe 103ff3 39abf8 5818d1 70b102 aa44b7 c29dee c4d559 db4078 faadc8 972a4e",
   unfit: "3c93f8 40e88e 8c33ed a32374 a6c8f4 b6818c c177fa d2e3f6 d5dbfe dda10a e5b2b0 fe10eb fe358a ff0887"}
- {interests: [world cuisine],
   fit: "0613e3 07fd52 0af9b1 3443a2 3c5559 3f2f63 57115a 911d92 9c9bf7 b8bc81 ea2d5b eb4d02 f4bf29",
   unfit: "06d305 86edf2 b36168 ee52e1 f15ca3"}
- {interests: [mid-century furniture],
   fit: "1a2694 2050cf 212852 22a20a 253a61 44b334 4abaa3 4cf663 a4d1aa b6627b ee1ce9 ef104b f002f9",
   unfit: "06a6c4 1a0a90 5eb062 f8ec8d f46142"}
- {interests: [espresso],
   fit: "1a2635 37938e 5d29bc 6a3da4 8f69e5 b8b65d d38eb8",
   unfit: "0564f8 70813e 852503 a1afdf dc5aea ff8047"}
- {interests: [アウトドア], ceiling: 100,
   fit: "57822a 6dfb58 88fda2 94b993 b8b65d bb74ca be549d 412395 8322d5 b01a1a fac320",
   unfit: "05bb1e 0cb582 2d098b 4b1fb9 5d6f67 5dbf0f 70dde8 76a23f 7bef05 be8c07 d9bae8 ecca74 842f5e"}
- {interests: [ギター演奏],
   fit: "04e53a 1a7c84 1f4971 2d7bbc 333a64 347349 410d90 49980a 6aea4e 724bac 86a2dc a6545a ae4bd3 c91d40 e3522e f24383",
   unfit: ""}
- {interests: [甘いもの], ceiling: 30,
   fit: "2acf46 4bd39a 4f3159 574013 5770fa 58ef0c 5a3414 6bf739 6e7f9d 7e1576 a81100 c7b1fa f223c6",
   unfit: "023c9d 04a909 0e358d 69a8fa 9e0046 ec3c39"}
- {interests: [お花], ceiling: 60,
   fit: "1b22bb 21fe98 344d96 35a9f9 44a056 5b3043 83815d 9a3e54 a52984 b130f5 d55930 fd4eec ffac12 eaf364",
   unfit: "478434 1fa702 b81d6c"}
- {interests: [日曜大工],
   fit: "034c6e 0fb83b 19c7ea 37b1c9 43e693 546e2e 5c2dc3 60bddf 776372 99a7f2 c2d0af d8eda6 e96a2c",
   unfit: "1a2635 80340b 82cfdc d22988"}
- {interests: [おしゃれ, アクセサリー], ceiling: 100,
   fit: "11296f 12e15b 2540cf 26c579 3d66e8 40ffaf 51d26f 5a80b5 9506ac a08be4 a838a0 ac360b b8cac5 ba49a3 c66d91 d9ebe9 fb79a4",
   unfit: "aa5082 f24ec9 fbd1de"}
- {interests: [カメラ, 旅行],
   fit: "06e555 0c4bac 1697e2 321bf7 46742e 5c93a0 69a4c1 7480d5 a41632 a8469a b4ad5c bd5e08 be0c27 cac24e cc3b23 e1daac 2e8943",
   unfit: ""}
- {interests: [コスメ], ceiling: 40,
   fit: "023c9d 087a0b 08c398 262476 3f249a 47806c 49ba9f 61ce8e 7ef812 cb8d86 e0ecdc",
   unfit: "1f2005 3f7a6e 65bc3b 94d1b6 96cfb2 b81d6c c44b6e ecc11a f5c873"}
- {interests: [ワイン, チーズ],
   fit: "0b8236 0d7a4b 0f2ec8 188ce8 25c2f3 27696d 75ecc1 884b5a 8c1ca7 95909c ab4c24 b1cbbb b36168 f15ca3 f68f78 ff2456 9a2c8b",
   unfit: "1e917e"}
- {wants: [a winter coat], ceiling: 200,
   fit: "18fbb3 1a3a4a 283a85 319819 653fec 7b1a10 847ad2 a9c02d be7df7 db7ae7 ed4d27 ee8993",
   unfit: "23f385 26aa68 2c5dfc 3643e3 435cac 692614 d95bd0"}
- {wants: [leather shoes],
   fit: "03d753 0922fe 0dcc68 1196c8 12ab8f 1826b2 20dd3f 338aa0 361b7f 3aea70 3b15ca 5034d5 511c42 622ffb 6ebadf 8956dc 8c5f4e 91a2ac b1b256 f12601",
   unfit: "1117ca 273a80"}
- {wants: [a wool scarf],
   fit: "00e64b 049eaf 279630 5e4e85 6689a5 7e393e 8c5e9c 99a2bd 9f0029 a2f6c4 bf2cec c8890b",
   unfit: "4244ca 45c1e8 46c565 681467 771a78 8cbf41 c29dee cd0ef1"}
- {wants: [summer sandals], ceiling: 70,
   fit: "01df96 08374c 0c5b97 3c904f 40e88e 45bf23 4bca64 589a03 64c8c4 734ceb 7d5214 abb16e bd2f14 d5dbfe ee8f02",
   unfit: ""}
- {wants: [a purse], dislikes: [leather],
   fit: "2bbf2e 58ea2e 8b9e9a 8d431c a24b5a ad9909 be1ea9 f2d7d6 05f80f 36887f b71221",
   unfit: "04b5fc 47806c cd5f4f"}
- {wants: [an acoustic guitar],
   fit: "14b8e6 1a7c84 2cf7e0 5dbfcf 625b41 a1754e a6545a c91d40 cc5098 ea7cd8 f24383",
   unfit: "04e53a 1f4971 2ab7a1 333a64 86a2dc ae4bd3 b2b907 ca398c e3522e"}
- {wants: [a comfy chair],
   fit: "253a61 2a0f4f 40e9e0 4cf663 5a64a1 696ac2 6deda8 98ef97 9d290e b95a0c bea093 c15e95 d7d8dd ed3e16 ee2c24 f002f9 f00a24 f8216b",
   unfit: "06a6c4 2ea257 6c9934 9761dd 9e2166"}
- {wants: [pots and pans],
   fit: "29afc8 2cb349 40f7e6 667c41 7b5a64 849fdd 89ca70 d44065 e2d52b e7b309 1568f6 45ca35 4bbcd3 7458a0 b40f18 f8e6dd",
   unfit: "1b7978 21f739 26b9aa 2bca27 82cfdc 84c9a4 869d56 9b7efc a23c33 a3aadb a93c94 da1afe e5bb37"}
- {wants: [a casual shirt], ceiling: 50,
   fit: "08e5de 2258ad 25caaa 3f59fd 63bcda 690c5d 6d2d39 7e596f 9d5c43 aedca9 bb7aaf cc4c65 d3ad38 da5952 f89b67 39a928 d2e3f6",
   unfit: "449f1e"}
- {wants: [a bunch of roses],
   fit: "15997f 1b22bb 21fe98 4ed058 caed51 d55930 f8c48e 27747a 981905",
   unfit: "0debda 0e5a55 1d5683 2bf668 57a334 83f48c 87ea0b 89e44c bc9df7 bf181a cf539f 5c19aa 9f0865 cabca2 5e9d2e e06aa9 f7ed59 7d243a"}
- {wants: [christmas decorations],
   fit: "05bb1e 151455 2272fe 2a1ff1 4297ed 433a62 44ae70 44f474 4d6c9a 4fcb43 514dd3 61142d 6ea823 793c35 7a2c14 7ad257 c22b4a c35e1d df78a0 e39022 f5e88b f6440c",
   unfit: "14da98"}
- {wants: [a power drill],
   fit: "017f8e 43e693 4db588 546e2e ba7121",
   unfit: "1b7f28 2ddf4c 314f26 668960 a3bc20 bfbe6e c35f70 e6b785 f14c1d"}
- {wants: [wine glasses],
   fit: "0d46de 63cb48 75ecc1 884b5a b1dd3c d34e87 dd1f44 ef1d5a f68f78",
   unfit: "0c4d94 1e917e 4661bb 8088ac 920bf1 b87890 f2a23f ff9a84"}
- {wants: [a serving bowl], ceiling: 50,
   fit: "06d305 421fac 52c982 a722ed bebd8f d8276e f9c44c fa210c",
   unfit: "03ace6 0690a9 0cedcd 2bca27 6307c3 63600e 6874b8 911d92 b031e8 bdbe6a ea2d5b"}
- {wants: [dangly earrings],
   fit: "0c88b0 11296f 3a2773 3d66e8 9ce5ba c40e50 d7b469 f16092",
   unfit: "534fe8 5a80b5 5c19aa 9f4859 bc06b9 c38ebf d47288 eebf64 f70a7b 12e15b 903bb0"}
- {wants: [a rug or cushions],
   fit: "0163f2 229e82 24cea9 3951e8 58b6a3 65d6ae 8041b2 9a7ef7 a6d13f a78bb8 a8700a ec002b ef9dae",
   unfit: "0144b5 0d6a5a 3801f5 3afc0f d7b434 deb333 e712d0 ee1ce9"}
- {wants: [a shaving kit],
   fit: "52ae3b 531f35 5dff60 8da069 cf0a89 ea9f54",
   unfit: "08c398 4ef434 65f2fb 6bb71c 7491a3 765173 7b666f ea3de8"}
- {wants: [リュック], ceiling: 100,
   fit: "4aad34 51135c 69eaae 8c33ed c18ce7 c76979 d0af5e deb333 ea0da4 eca4e1",
   unfit: "023c9d 0bd533 1f2005 3f7a6e 5dea3f 65bc3b 96cfb2 be8c07 c35f70 e96a2c"}
- {wants: [革のベルト],
   fit: "1f1ab0 33f87e 449f1e 5f4fd4 6d64cd 718b18 ae9a4b af1f7d af338d b52c29 dff252 e78d07",
   unfit: "166392 8e8ab7 9fd71c fb80f9 c7256b"}
- {wants: [サングラス],
   fit: "064610 15ab2a 2bf668 66019e 6f2cfd 811375 91b2fc 9b3491 9de3aa aa8161 b71fa6 db1ecc f6aaa9",
   unfit: "86ce3c a41827 e62100"}
- {wants: [観葉植物], ceiling: 50,
   fit: "1f7539 38a8b7 56e208 5804a0 6c9d13 91435e a85ed1 b2f603 b39e54 b64a52 d6107e e67ffc",
   unfit: "83815d 9a3e54 b489e3 ea0b47"}
- {wants: [ヘッドホン],
   fit: "0e449f 103bf2 10d488 6143f2 630ec2 aa44b7 b3ebaf c859dd ed76d5 fb1fb5 fd489f fe10eb",
   unfit: "5b6de2 be7df7 be8c07 cc8680 d221c9 e96a2c e95e3f"}
